import './voice.css'
import { Square, Volume2 } from 'lucide-react'
import { useEffect } from 'react'
import type { MessageView, ViewState } from '../../shared/view-state.ts'
import { useWindow } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { messageDictation } from './dictation.ts'
import { cardPassages, messagePassage } from './passages.ts'
import { read, stopReading, useReading, type Passage } from './reading.ts'
import { ReadingProblem } from './ReadingProblem.tsx'
import { useVoiceWords } from './wording.ts'

interface Props {
  id: string
  passages: (view: ViewState) => Passage[]
  look?: 'plain' | 'quiet'
}

/** Turns into Stop while it reads. The reading ends when the button goes, since nothing else could stop it. */
export function ReadAloud({ id, passages, look }: Props) {
  const t = useVoiceWords()
  const isReading = useReading((state) => state.id === id)
  const start = () => read(id, passages(useWindow.getState().view as ViewState))
  useEffect(
    () => () => {
      if (useReading.getState().id === id) stopReading()
    },
    [id],
  )

  return (
    <span className="read-aloud">
      <Button look={look} icon={isReading ? Square : Volume2} onPress={isReading ? stopReading : start}>
        {/* The longer word keeps its room, so that nothing shifts. */}
        <span data-widest={t.readAloud}>{isReading ? t.stop : t.readAloud}</span>
      </Button>
      <ReadingProblem id={id} />
    </span>
  )
}

const idOf = (reply: MessageView) => `reply ${reply.id}`

export function ReadReply({ reply }: { reply: MessageView }) {
  return <ReadAloud id={idOf(reply)} look="quiet" passages={(view) => [messagePassage(reply, view)]} />
}

export function ReadCard({ cardId, isShort }: { cardId: number; isShort: boolean }) {
  return <ReadAloud id={`card ${cardId}`} passages={(view) => cardPassages(view, isShort)} />
}

/** For a reply that has just been finished. It never talks over her. */
export function readIfAutomatic(reply: MessageView, view: ViewState): void {
  const isHeeded = useWindow.getState().page === 'talk' && messageDictation.state.getState().phase === 'idle'
  if (!view.settings.readsReplies || reply.state !== 'done' || !isHeeded) return
  void read(idOf(reply), [messagePassage(reply, view)], { wasAsked: false })
}
