import { isShared } from './access-view.ts'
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
  if (kind === 'sealed') return { title: t.sealed.title(text), body: t.sealed.body(when, text) }
  const titles = { reminder: capitalised(text), timer: `${t.timeIsUp}: ${text}`, checkIn: t.haveYouTaken(text) }
  return { title: titles[kind], body: isLate ? t.late(when) : t.due(when) }
}

/** Returns a follower of the view state. It raises an alert once for each ring, and ends it when that is answered. */
export function followRings(raise: (words: RingWords) => () => void) {
  const endings = new Map<number, () => void>()
  // Ids start again after a restore, so the time counts too.
  let newest = { id: 0, rangAt: '' }

  return (view: Pick<ViewState, 'rings' | 'settings' | 'access'>): void => {
    const unanswered = view.rings.unanswered.first
    for (const [id, end] of endings) {
      if (unanswered.some((ring) => ring.id === id)) continue
      endings.delete(id)
      end()
    }
    const isNew = ({ id, kind, rangAt }: RingView) => kind === 'sealed' || id > newest.id || rangAt > newest.rangAt
    for (const ring of unanswered.filter((one) => !endings.has(one.id) && isNew(one)).toReversed()) {
      if (ring.kind !== 'sealed') newest = ring
      // The system shows a notification to anyone, and keeps it afterwards.
      const isDiscreet = ring.kind !== 'sealed' && isShared(view)
      const shown: RingView = isDiscreet ? { ...ring, kind: 'sealed', text: '' } : ring
      endings.set(ring.id, raise(ringInWords(shown, view.settings.language)))
    }
  }
}
