import './InShort.css'
import { useState } from 'react'
import { summaryMessages } from '../../../shared/messages/summaries.ts'
import { useView, useWordsOf } from '../../connection/store.ts'

/** The short text while she has chosen it. Going to any card or message shows the whole again. */
export function useInShort() {
  const inShort = useView(({ transcript }) => transcript.card?.inShort ?? null)
  const serial = useView(({ transcript }) => transcript.scroll.serial)
  // The text is held, so that a rewrite does not change it while she reads.
  const [chosen, setChosen] = useState<{ serial: number; text: string | null } | null>(null)
  const text = inShort && chosen?.serial === serial ? chosen.text : null
  return { text, toggle: () => setChosen(text === null ? { serial, text: inShort } : null) }
}

export function InShort({ text }: { text: string }) {
  const t = useWordsOf(summaryMessages)
  return (
    <section className="in-short" aria-label={t.inShort} tabIndex={0}>
      <h3>{t.inShort}</h3>
      {text.split('\n').map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </section>
  )
}
