import { add, startOfDay } from 'date-fns'
import { dateOf, dateTimeOf, momentOf } from '../../../shared/local-time.ts'
import type { Repeat } from '../../../shared/things.ts'
import { READ_LENGTH } from '../../language/text.ts'
import { type TimeWords, timeWordsOf } from '../../language/time.ts'
import { best, sift, type Weighed } from './choice.ts'
import { chosenDay } from './chosen-day.ts'
import { type Hint, timesMeant } from './clock.ts'
import { SECONDS_IN_A_DAY } from './durations.ts'
import type { Meanings, Place } from './mention.ts'
import { folded, has, mentionsIn } from './scan.ts'
import type { Reference, When } from './when.ts'

/** "Twelve tonight" and "two tonight" are on tomorrow's date. */
const NIGHT_ENDS = '06:00'

function without(text: string, places: Place[]): string {
  return places
    .reduce((rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end), text)
    .replaceAll(/ +/g, ' ')
    .replaceAll(/ (?=[,.;!?](?!\S))/g, '')
    .replaceAll(/[,;](?=[,.;!?])/g, '')
    .replace(/^[ ,.;:!?-]+/, '')
    .replace(/[ ,;:-]{1,4}$/, '')
}

function hintsIn(text: string, words: TimeWords): Hint[] {
  return (Object.keys(words.hints) as Hint[]).filter((hint) => has(text, words.hints[hint]))
}

/** "The bus is at six, so tell me at ten to" borrows its hour. */
function withHour(clock: Meanings['clock'], mentions: Weighed[]): Meanings['clock'] {
  const lender = [clock, ...mentions.map((each) => each.clock)].find((each) => each && each.hour !== null)
  return { ...(lender ?? clock), minutes: clock.minutes }
}

/** "Every week on Monday and Thursday" and "the first Monday of every month" are each one repeat. */
function joined(repeat: Repeat, mentions: Weighed[]): Repeat {
  if (repeat.weekdays.length > 0) return repeat
  const [weekdays = []] = mentions.flatMap((each) => {
    if (repeat.every === 'month' && each.date?.weekday !== undefined) return [[each.date.weekday]]
    return repeat.every === 'week' && each.repeat?.weekdays.length ? [each.repeat.weekdays] : []
  })
  return { ...repeat, weekdays }
}

/** Moves it on by "in twenty minutes", or back by "the day before". */
function shifted(when: When, { seconds, months, direction }: Meanings['duration'], now: number): When {
  const isDays = seconds % SECONDS_IN_A_DAY === 0
  const days = seconds / SECONDS_IN_A_DAY
  if (direction === 'before' && isDays && when.date) {
    return { ...when, date: dateOf(add(momentOf(when.date), { days: -days })), otherDate: null }
  }
  if (direction === 'before' && !isDays && when.time) {
    const earlier = (time: string) => dateTimeOf(momentOf(`${when.date ?? dateOf(now)}T${time}`) - seconds * 1000)
    const [date = null, time = null] = earlier(when.time).split('T')
    return { ...when, date: when.date && date, time, otherTime: when.otherTime && earlier(when.otherTime).slice(-5) }
  }
  if (direction !== 'ahead' || when.date) return when
  if (isDays) return { ...when, date: dateOf(add(now, Number.isInteger(months) && months ? { months } : { days })) }
  const [date = null, time = null] = dateTimeOf(now + seconds * 1000).split('T')
  return { ...when, date, time, otherTime: null }
}

export function readWhen(message: string, { now, language, country }: Reference): When {
  const words = timeWordsOf[language]
  const original = message.normalize().replaceAll(/[^\S\n]+/g, ' ').trim()
  const text = folded(original.slice(0, READ_LENGTH))
  const { kept, dropped } = sift(mentionsIn(text, { words, today: startOfDay(now), country }), text, words)
  const pick = (kind: keyof Meanings) => best(kept.filter((each) => each[kind]))

  const { used, ...day } = chosenDay(kept)
  const withRepeat = pick('repeat')
  const interval = best(kept.filter((each) => each.duration?.direction))
  const anyClock = pick('clock')
  // "The bus is at three, so tell me in twenty minutes."
  const isCountdown = interval?.duration?.direction === 'ahead' && interval.duration.seconds < SECONDS_IN_A_DAY
  const withClock = isCountdown && anyClock && interval.weight > anyClock.weight ? undefined : anyClock
  // In "at three, to walk for twenty minutes", the twenty minutes are part of what she is to do.
  const length = withClock || withRepeat || day.date ? undefined : pick('duration')
  const withDuration = isCountdown && withClock ? undefined : (interval ?? length)
  const withPart = [...used, withRepeat].find((each) => each?.part) ?? best(kept.filter((each) => each.part && !each.day))

  const partOfDay = withPart?.part ?? null
  const hints = [...(partOfDay ? [partOfDay] : []), ...hintsIn(text, words)]
  const [time = null, otherTime = null] = withClock?.clock ? timesMeant(withHour(withClock.clock, kept), hints) : []
  const isPastMidnight = (partOfDay === 'night' || partOfDay === 'evening') && time !== null && time < NIGHT_ENDS
  const date = isCountdown && !withClock ? null : day.date
  const read = [...used, withRepeat, withClock, withDuration, withPart].filter((each) => each !== undefined)
  const when: When = {
    ...day,
    date: date === dateOf(now) && isPastMidnight ? dateOf(add(now, { days: 1 })) : date,
    time,
    otherTime,
    partOfDay,
    duration: withDuration?.duration?.seconds ?? null,
    repeat: withRepeat?.repeat ? joined(withRepeat.repeat, kept) : null,
    rest: without(original, [...dropped, ...read.map(({ leadStart, end }) => ({ start: leadStart, end }))]),
  }
  return withDuration?.duration ? shifted(when, withDuration.duration, now) : when
}
