import './Explanation.css'
import { ChevronDown, ChevronUp } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import type { ExplanationView, SourceView } from '../../../shared/memory-view.ts'
import { memoryMessages } from '../../../shared/messages/memory.ts'
import { run, useView, useWordsOf } from '../../connection/store.ts'
import { Button } from '../../primitives/Button.tsx'
import { SECTIONS, showThings } from '../../things/sections.ts'
import { Deleting } from './Deleting.tsx'
import { useUnfolding } from './use-scroller.ts'

const useWords = () => useWordsOf(memoryMessages)
const useExplanation = (replyId: number) =>
  useView(({ explanation }) => (explanation?.replyId === replyId ? explanation : null))

export function MoreButton({ replyId }: { replyId: number }) {
  const t = useWords()
  const isOpen = useExplanation(replyId) !== null
  return (
    <Button
      look="quiet"
      icon={isOpen ? ChevronUp : ChevronDown}
      isExpanded={isOpen}
      onPress={() => run('reply.explain', { replyId: isOpen ? null : replyId })}
    >
      {t.more}
    </Button>
  )
}

/** "What I used for this answer", under the one reply that she has asked about. */
export function Explanation({ replyId }: { replyId: number }) {
  const explanation = useExplanation(replyId)
  return explanation && <Used {...explanation} />
}

function Used({ replyId, author, sources }: ExplanationView) {
  const t = useWords()
  const ref = useUnfolding<HTMLElement>()
  const [forgotten, setForgotten] = useState(0)

  return (
    <section ref={ref} className="explanation" aria-label={t.used}>
      <b>{t.used}</b>
      <p>{t.authors[author]}</p>
      {sources.map((source) => (
        <Source key={source.text} {...source} onForgotten={() => setForgotten((count) => count + 1)} />
      ))}
      {forgotten > 0 && <Forgotten key={forgotten} />}
      <Deleting messageId={replyId} />
    </section>
  )
}

function Source({ kind, text, messageId, onForgotten }: SourceView & { onForgotten: () => void }) {
  const t = useWords()
  const [isAsking, setIsAsking] = useState(false)

  function show(): void {
    if (messageId) void run('message.show', { messageId })
    else showThings(SECTIONS.find((section) => section === kind) ?? null)
  }

  async function forget(id: number): Promise<void> {
    if (await run('message.forget', { messageId: id })) onForgotten()
  }

  return (
    <div className="source">
      <p>{text}</p>
      <div className="buttons">
        <Button onPress={show}>{t.show}</Button>
        {kind === 'message' && (
          <Button isExpanded={isAsking} onPress={() => setIsAsking(true)}>
            {t.forget}
          </Button>
        )}
      </div>
      {isAsking && messageId && <Confirmation onYes={() => forget(messageId)} onNo={() => setIsAsking(false)} />}
    </div>
  )
}

function Confirmation({ onYes, onNo }: Record<'onYes' | 'onNo', () => unknown>) {
  const t = useWords()
  const ref = useUnfolding<HTMLDivElement>()
  return (
    <div ref={ref} role="group" aria-label={t.forget}>
      <b role="alert">{t.forgetQuestion}</b>
      <div className="buttons">
        <Button look="danger" onPress={onYes}>
          {t.forgetYes}
        </Button>
        <Button onPress={onNo}>{t.forgetNo}</Button>
      </div>
    </div>
  )
}

/** It takes the focus, since the button that had it has gone with its source. */
function Forgotten() {
  const t = useWords()
  const ref = useRef<HTMLElement>(null)
  useEffect(() => ref.current?.focus(), [])
  return (
    <b ref={ref} tabIndex={-1}>
      {t.forgotten}
    </b>
  )
}
