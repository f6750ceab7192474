import './voice.css'
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components'
import { Button } from '../primitives/Button.tsx'
import { operatingSystem } from './computer.ts'
import { useReading } from './reading.ts'
import { useVoiceWords } from './wording.ts'

const close = () => useReading.setState({ problem: null })

/** Says why the reading with this id stayed silent, and what to do about it. */
export function ReadingProblem({ id }: { id: string }) {
  const t = useVoiceWords()
  const problem = useReading((state) => (state.problem?.id === id ? state.problem : null))
  if (!problem) return null

  return (
    <ModalOverlay className="reading-problem" isOpen onOpenChange={close}>
      <Modal>
        <Dialog role="alertdialog">
          <Heading slot="title">{problem.missing ? t.noVoice[problem.missing] : t.voiceFailed}</Heading>
          <p>{problem.missing ? t.getVoice[operatingSystem()] : t.checkSound}</p>
          <Button look="primary" onPress={close}>
            {t.close}
          </Button>
        </Dialog>
      </Modal>
    </ModalOverlay>
  )
}
