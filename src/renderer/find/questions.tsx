import { Check, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { LONGEST_LABEL } from '../../shared/topics-view.ts'
import { Button } from '../primitives/Button.tsx'
import { LineForm } from './LineForm.tsx'
import { useFindWording } from './place.ts'

/** Opens below the buttons, so that a second press of the one that opened it answers nothing. */
export function Asking({ children }: { children: ReactNode }) {
  return (
    <div className="inset settling" ref={bringIntoView}>
      {children}
    </div>
  )
}

/** The focus goes to where she writes, or else to the answer that changes nothing. */
function bringIntoView(question: HTMLElement | null): void {
  question?.querySelector<HTMLElement>('input, .buttons > :last-child')?.focus({ preventScroll: true })
  question?.scrollIntoView({ block: 'nearest' })
}

interface DeleteProps {
  question: string
  hasOpenTask: boolean
  onDelete: () => unknown
  onKeep: () => void
}

export function DeleteQuestion(props: DeleteProps) {
  const t = useFindWording().t.remove
  return (
    <Asking>
      <DeleteAnswer {...props} note={t.echoes} />
    </Asking>
  )
}

/** What stays and what cannot be undone, and her two answers. */
export function DeleteAnswer({ question, note, hasOpenTask, onDelete, onKeep }: DeleteProps & { note?: string }) {
  const t = useFindWording().t.remove
  return (
    <>
      <p role="alert">
        <b>{question}</b> {note} {hasOpenTask && t.openTask} {t.final}
      </p>
      <div className="buttons">
        <Button icon={Trash2} look="danger" onPress={onDelete}>
          {t.yes}
        </Button>
        <Button onPress={onKeep}>{t.no}</Button>
      </div>
    </>
  )
}

interface NameProps {
  words: { label: string; save: string }
  initial?: string
  onSave: (name: string) => unknown
  onCancel: () => void
}

export function NameForm({ words, initial = '', onSave, onCancel }: NameProps) {
  const { t } = useFindWording()
  const [name, setName] = useState(initial)
  const { length } = name.trim()
  return (
    <LineForm
      label={words.label}
      value={name}
      onChange={setName}
      problem={(length === 0 || length > LONGEST_LABEL) && t.badName(LONGEST_LABEL)}
      icon={Check}
      action={words.save}
      onSubmit={onSave}
    >
      <Button onPress={onCancel}>{t.cancel}</Button>
    </LineForm>
  )
}
