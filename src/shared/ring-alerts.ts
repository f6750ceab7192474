import { capitalised } from './capitalised.ts'
import { dateTimeInWords } from './dates.ts'
import { momentOf } from './local-time.ts'
import { ringMessages } from './messages/rings.ts'
import type { RingView } from './rings-view.ts'
import type { ViewState } from './view-state.ts'
import type { Language } from './vocabulary.ts'

export interface RingWords {
  title: string
  body: string
}

/** The same words for the notice, the screen reader and the system's notification. */
export function ringInWords({ kind, text, dueAt, rangAt, isLate }: RingView, language: Language): RingWords {
  const t = ringMessages[language]
  const when = dateTimeInWords(dueAt, { now: momentOf(rangAt), language })
  const titles = { reminder: capitalised(text), timer: `${t.timeIsUp}: ${text}`, checkIn: t.haveYouTaken(text) }
  return { title: titles[kind], body: isLate ? t.late(when) : t.due(when) }
}

/** Returns a follower of the view state. It raises an alert once for each ring, and ends it when that is answered. */
export function followRings(raise: (words: RingWords) => () => void) {
  const endings = new Map<number, () => void>()
  // Ids start again after a restore, so the time counts too.
  let newest = { id: 0, rangAt: '' }

  return ({ rings, settings }: Pick<ViewState, 'rings' | 'settings'>): void => {
    const unanswered = rings.unanswered.first
    for (const [id, end] of endings) {
      if (unanswered.some((ring) => ring.id === id)) continue
      endings.delete(id)
      end()
    }
    const fresh = unanswered.filter(({ id, rangAt }) => !endings.has(id) && (id > newest.id || rangAt > newest.rangAt))
    for (const ring of fresh.toReversed()) {
      newest = ring
      endings.set(ring.id, raise(ringInWords(ring, settings.language)))
    }
  }
}
