import { addDays, startOfDay } from 'date-fns'
import { dateOf } from '../../../shared/local-time.ts'
import type { Repeat } from '../../../shared/things.ts'
import { READ_LENGTH } from '../../language/text.ts'
import { type TimeWords, timeWordsOf } from '../../language/time.ts'
import { best, outweighs, sift, type Weighed } from './choice.ts'
import { chosenDay } from './chosen-day.ts'
import { type Hint, NIGHT_ENDS, timesMeant } from './clock.ts'
import { SECONDS_IN_A_DAY } from './durations.ts'
import type { Meanings, Place } from './mention.ts'
import { folded, has, mentionsIn } from './scan.ts'
import { ahead, before } from './shift.ts'
import type { Reference, When } from './when.ts'

function without(text: string, places: Place[]): string {
  return places
    .reduce((rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end), text)
    .replaceAll(/ +/g, ' ')
    .replaceAll(/ (?=[,.;!?](?!\S))/g, '')
    .replaceAll(/[,;](?=[,.;!?])/g, '')
    .replace(/^[ ,.;:!?-]+/, '')
    .replace(/[ ,;:-]{1,4}$/, '')
}

function sentenceAround({ start, end }: Place, text: string): Place {
  const stops = Array.from(text.matchAll(/[.!?\n]/g), ({ index }) => index)
  return { start: stops.findLast((stop) => stop < start) ?? 0, end: stops.find((stop) => stop >= end) ?? text.length }
}

/** A bad night in another sentence, or in the story before the request, says nothing about this hour. */
function partsBeside(clock: Weighed | undefined, { start, end }: Place, mentions: Weighed[]): Weighed[] {
  const parts = mentions.filter((each) => each.part && !each.day)
  if (!clock) return parts
  return parts.filter((each) => each.start >= start && each.end <= end && !outweighs(clock, each))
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

/** Her hour and her length of time. Where she gives both, one of them is usually only the reason for the other. */
function clockAndLength(mentions: Weighed[], hasDay: boolean): { clock?: Weighed; length?: Weighed } {
  const clock = best(mentions.filter((each) => each.clock))
  const lengths = mentions.filter((each) => each.duration)
  const interval = best(lengths.filter((each) => each.duration?.direction))
  // In "at three, to walk for twenty minutes", the twenty minutes are part of what she is to do.
  if (!interval?.duration) return clock || hasDay ? { clock } : { length: best(lengths) }
  if (interval.duration.direction === 'before')
    return clock && outweighs(clock, interval) ? { clock } : { clock, length: interval }
  if (interval.duration.seconds >= SECONDS_IN_A_DAY) return hasDay ? { clock } : { clock, length: interval }
  return clock && clock.weight >= interval.weight ? { clock } : { length: interval }
}

export function readWhen(message: string, { now, language, country }: Reference): When {
  const words = timeWordsOf[language]
  const original = message
    .normalize()
    .replaceAll(/[^\S\n]+/g, ' ')
    .trim()
  const text = folded(original.slice(0, READ_LENGTH))
  const { mentions, unread } = mentionsIn(text, { words, today: startOfDay(now), country })
  const { kept, dropped } = sift(mentions, text, words)

  const { used, ...day } = chosenDay(kept)
  const repeat = best(kept.filter((each) => each.repeat))
  const { clock, length } = clockAndLength(kept, day.date !== null)
  const sentence = clock ? sentenceAround(clock, unread) : { start: 0, end: text.length }
  const part = best([...used.filter((each) => each.part), ...partsBeside(clock, sentence, kept)])
  const partOfDay = part?.part ?? null
  const hints = [...(partOfDay ? [partOfDay] : []), ...hintsIn(unread.slice(sentence.start, sentence.end), words)]
  const [time = null, otherTime = null] = clock?.clock ? timesMeant(withHour(clock.clock, kept), hints) : []
  // "Twelve tonight" is on tomorrow's date.
  const isPastMidnight = (partOfDay === 'night' || partOfDay === 'evening') && time !== null && time < NIGHT_ENDS

  function restWithout(taken: (Weighed | undefined)[]): string {
    const places = taken.flatMap((each) => (each ? { start: each.leadStart, end: each.end } : []))
    return without(original, [...dropped, ...places])
  }
  const read = [...used, repeat, clock, part]
  const when: When = {
    ...day,
    date: day.date === dateOf(now) && isPastMidnight ? dateOf(addDays(now, 1)) : day.date,
    time,
    otherTime,
    partOfDay,
    duration: length?.duration?.seconds ?? null,
    repeat: repeat?.repeat ? joined(repeat.repeat, kept) : null,
    rest: restWithout([...read, length]),
  }
  if (!length?.duration?.direction) return when
  if (length.duration.direction === 'ahead') return { ...when, ...ahead(length.duration, now) }
  // "Put it in the diary and remind me the day before" must not move the appointment itself.
  const isOnlyAlert = has(text, words.alert) && !has(text, words.entry)
  const earlier = isOnlyAlert ? before(length.duration, when, now) : null
  return { ...when, ...(earlier ?? { rest: restWithout(read) }) }
}
