import { sub } from 'date-fns'
import { dateInWords } from '../../../shared/dates.ts'
import { dateOf } from '../../../shared/local-time.ts'
import { clockMessages } from '../../../shared/messages/tools/clock.ts'
import { clockCuesOf } from '../../language/clock.ts'
import { plain, READ_LENGTH } from '../../language/text.ts'
import { withDigits } from '../../understanding/numbers.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import type { Setting } from '../action.ts'
import type { Tool } from '../tool.ts'
import { dayInWeek, tellDay, tellElsewhere, tellNow, tellWeek } from './actions.ts'
import { type Place, placeIn } from './places.ts'

const WEEKS_IN_A_YEAR = 53

/** Far enough back to find the last "Monday", "the 14th" and "5 March". */
const LOOK_BACKS = [{ days: 7 }, { months: 1 }, { years: 1 }]

type Draft =
  | { about: 'now'; first: 'time' | 'day' | 'week' }
  /** `dates` are the days that she may have meant. */
  | { about: 'day'; dates: string[]; isPast: boolean }
  | { about: 'week'; date: string }
  | { about: 'place'; place: Place | null }

/** A date with no year is read as the next one, but "since 5 March" means the last. */
function datesIn(text: string, isPast: boolean, setting: Setting): string[] {
  const { date, otherDate } = readWhen(text, setting)
  if (date === null) return []
  if (!isPast || date <= dateOf(setting.now) || /\d{4}/.test(text)) return otherDate ? [date, otherDate] : [date]
  const earlier = LOOK_BACKS.map(
    (length) => readWhen(text, { ...setting, now: sub(setting.now, length).getTime() }).date,
  )
  const last = earlier.find((each) => each !== null && each <= dateOf(setting.now))
  return last ? [last] : []
}

function draftOf(said: string, setting: Setting): Draft {
  const cues = clockCuesOf[setting.language]
  const text = said.slice(0, READ_LENGTH)
  const words = plain(text)
  const asksTime = cues.time.test(words)
  const place = placeIn(words)
  if (asksTime && place) return { about: 'place', place }
  if (cues.elsewhere.test(words) || (asksTime && cues.wideCountries.test(words))) return { about: 'place', place }

  const week = Number(cues.numberedWeek.exec(plain(withDigits(text, setting.language)))?.[1])
  if (week >= 1 && week <= WEEKS_IN_A_YEAR) return { about: 'week', date: dayInWeek(week, setting.now) }

  const isPast = cues.past.test(words)
  const dates = datesIn(text, isPast, setting)
  const [other] = dates.filter((date) => date !== dateOf(setting.now))
  if (cues.week.test(words)) return other ? { about: 'week', date: other } : { about: 'now', first: 'week' }
  const asksOtherDay = other !== undefined && cues.whichDay.test(words) && !cues.today.test(words)
  const isAboutHours = other === undefined && (asksTime || readWhen(text, setting).time !== null)
  const asksForDay = (cues.until.test(words) || cues.falls.test(words)) && !isAboutHours
  if (asksOtherDay || asksForDay) return { about: 'day', dates, isPast }
  return { about: 'now', first: isAboutHours || asksTime ? 'time' : 'day' }
}

export const clock: Tool<Draft> = {
  actions: [tellNow, tellDay, tellWeek, tellElsewhere],

  begin: ({ text }, scene) => draftOf(text, scene),

  amend(draft, { text }, scene) {
    if (draft.about === 'place') {
      const place = placeIn(plain(text))
      return place && { ...draft, place }
    }
    if (draft.about !== 'day') return null
    const dates = datesIn(text, draft.isPast, scene)
    return dates.length > 0 ? { ...draft, dates } : null
  },

  next(draft, scene) {
    const t = clockMessages[scene.language]
    switch (draft.about) {
      case 'now':
        return { call: tellNow.with({ first: draft.first }) }
      case 'week':
        return { call: tellWeek.with({ date: draft.date }) }
      case 'place':
        return draft.place ? { call: tellElsewhere.with(draft.place) } : { ask: { about: 'place', text: t.whichCity } }
      case 'day': {
        const [date, other] = draft.dates
        if (date && !other) return { call: tellDay.with({ date }) }
        return {
          ask: { about: 'date', text: t.whichDate, choices: draft.dates.map((each) => dateInWords(each, scene)) },
        }
      }
    }
  },

  /** "And in Perth?" */
  follow(_, text) {
    const words = plain(text)
    const place = /^(?:and|what about|och)(?: in| i)?(?: \S+){1,2}$/.test(words) ? placeIn(words) : null
    return place && { about: 'place', place }
  },
}
