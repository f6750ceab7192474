import { Trash2 } from 'lucide-react'
import { create } from 'zustand'
import type { DeletionView, Excerpt } from '../../../shared/deletion-view.ts'
import { deletionMessages } from '../../../shared/messages/deletion.ts'
import { run, useView, useWindow, useWordsOf } from '../../connection/store.ts'
import { DeleteAnswer } from '../../find/questions.tsx'
import { Button } from '../../primitives/Button.tsx'
import { Byline } from './Byline.tsx'
import { useUnfolding } from './use-scroller.ts'

const useWords = () => useWordsOf(deletionMessages)

/** She is told that it is deleted until she writes, opens More again or goes somewhere else. */
const useIsDeleted = create(() => false)
useWindow.subscribe(({ view }, { view: before }) => {
  const hasMoved = view?.transcript.scroll.serial !== before?.transcript.scroll.serial
  if (hasMoved || view?.explanation || view?.draft !== before?.draft) useIsDeleted.setState(false)
})

async function confirm(messageId: number): Promise<void> {
  const isAnswered = await run('deletion.confirm', { messageId })
  // The question stays if there is now more to delete than she was shown.
  if (isAnswered && !useWindow.getState().view?.deletion) useIsDeleted.setState(true)
}

export function Deleting({ messageId }: { messageId: number }) {
  const t = useWords()
  const deletion = useView((view) => (view.deletion?.messageId === messageId ? view.deletion : null))
  return (
    <div className="source">
      <div className="buttons">
        <Button icon={Trash2} isExpanded={deletion !== null} onPress={() => run('deletion.ask', { messageId })}>
          {t.open}
        </Button>
      </div>
      {deletion && <Question {...deletion} />}
    </div>
  )
}

function Question({ messageId, messages, echoes, hasOpenTask, hasChanged }: DeletionView) {
  const t = useWords()
  const ref = useUnfolding<HTMLDivElement>('start')
  return (
    <div ref={ref} role="group" aria-label={t.open} className="settling">
      <Excerpts heading={t.goes} excerpts={messages} />
      {echoes.length > 0 && <Excerpts heading={t.echoes} excerpts={echoes} />}
      <DeleteAnswer
        question={hasChanged ? `${t.hasChanged} ${t.question}` : t.question}
        hasOpenTask={hasOpenTask}
        onDelete={() => confirm(messageId)}
        onKeep={() => void run('deletion.ask', { messageId: null })}
      />
    </div>
  )
}

function Excerpts({ heading, excerpts }: { heading: string; excerpts: Excerpt[] }) {
  return (
    <>
      <b>{heading}</b>
      {excerpts.map((excerpt) => (
        <blockquote key={excerpt.id}>
          <Byline message={excerpt} />
          <p lang={excerpt.language}>{excerpt.text}</p>
        </blockquote>
      ))}
    </>
  )
}

/** Above the writing box, since the place where the message stood has gone. */
export function Deleted() {
  const t = useWords()
  const isDeleted = useIsDeleted()
  return (
    isDeleted && (
      <p className="deleted" role="alert">
        {t.done}
      </p>
    )
  )
}
