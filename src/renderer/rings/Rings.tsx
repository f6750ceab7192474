import './Rings.css'
import { BellRing } from 'lucide-react'
import { useEffect, useRef, useState, type FocusEvent } from 'react'
import { ringMessages } from '../../shared/messages/rings.ts'
import { ringInWords } from '../../shared/ring-alerts.ts'
import { ANSWERS, SNOOZE_MINUTES, type RingAnswer, type RingView } from '../../shared/rings-view.ts'
import { onHidden, run, useView } from '../connection/store.ts'
import { Button, REPEAT_MS } from '../primitives/Button.tsx'
import { ReadAloud } from '../voice/ReadAloud.tsx'
import { startAlerts } from './alerts.ts'

/** One reminder at a time, until it is answered. "I'm not sure" is followed by advice, which stays in its turn. */
export function Rings() {
  const language = useView(({ settings }) => settings.language)
  const { first, count } = useView(({ rings }) => rings.unanswered)
  const [pressed, setPressed] = useState<{ ring: RingView; answer: RingAnswer } | null>(null)
  const [unsureOf, setUnsureOf] = useState<RingView | null>(null)
  const focusedBefore = useRef<HTMLElement>(null)
  useEffect(startAlerts, [])
  useEffect(() => onHidden(() => [setPressed, setUnsureOf].forEach((forget) => forget(null))), [])

  const ring = pressed?.ring ?? unsureOf ?? first[0]
  if (!ring) return null

  const t = ringMessages[language]
  const { title, body } = ringInWords(ring, language)
  const others = count - first.filter(({ id }) => id === ring.id).length
  const answers: RingAnswer[] = unsureOf ? ['seen'] : ANSWERS[ring.kind]

  /** The notice stays a moment longer, or the second half of a double click would press whatever took its place. */
  async function press(shown: RingView, answer: RingAnswer): Promise<void> {
    if (pressed) return
    setPressed({ ring: shown, answer })
    focusedBefore.current?.focus()
    if (!unsureOf) void run('ring.answer', { ringId: shown.id, answer })
    await new Promise((resolve) => setTimeout(resolve, REPEAT_MS))
    setUnsureOf(answer === 'unsure' ? shown : null)
    setPressed(null)
  }

  function rememberFocus({ currentTarget, relatedTarget }: FocusEvent): void {
    const isFromOutside = relatedTarget instanceof HTMLElement && !currentTarget.contains(relatedTarget)
    if (isFromOutside) focusedBefore.current = relatedTarget
  }

  return (
    <section key={ring.id} className="ring" aria-label={t.heading} onFocus={rememberFocus}>
      <BellRing aria-hidden />
      <div role="alert">
        <h2>{unsureOf ? t.ifUnsure : title}</h2>
        <p>
          {!unsureOf && body} {others > 0 && <b>{t.moreWaiting(others)}</b>}
        </p>
      </div>
      <div className="buttons">
        {answers.map((answer) => (
          <Button key={answer} isCurrent={answer === pressed?.answer} onPress={() => press(ring, answer)}>
            {t.answers(SNOOZE_MINUTES)[answer]}
          </Button>
        ))}
        <ReadAloud
          id={`ring ${ring.id}`}
          passages={() => [{ text: unsureOf ? t.ifUnsure : `${title}\n${body}`, language }]}
        />
      </div>
    </section>
  )
}
