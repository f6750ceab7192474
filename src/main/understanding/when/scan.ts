import { CLOCK_READ, DAY_READ, OTHER_READ } from '../../language/time-patterns.ts'
import { readClock } from './clock.ts'
import { DATES_IN_FIGURES, readDate, readFeast, readFigures, readWeekdayOfMonth } from './dates.ts'
import { readDay } from './days.ts'
import { readDuration } from './durations.ts'
import type { Context, Interpreter, Mention } from './mention.ts'
import { readRepeat } from './repeats.ts'
import { readSpan } from './spans.ts'

const NOT_A_TIME = '×'

/** Lower case, with hyphenated words apart, and every character still in its place. */
export function folded(text: string): string {
  return text
    .replaceAll(/\p{Lu}/gu, (letter) => (letter.toLowerCase().length === letter.length ? letter.toLowerCase() : letter))
    .replaceAll(/[’`´]/g, "'")
    .replaceAll(/(?<=[\p{L}\d])-(?=\p{L})/gu, ' ')
}

export const has = (text: string, words: RegExp) => text.search(words) >= 0

/**
 * Every mention of time in `folded` text, in order, and the text with them marked out. The surest kinds are read first,
 * and a bare number last.
 */
export function mentionsIn(text: string, context: Context): { mentions: Mention[]; unread: string } {
  const { words } = context
  const steps: [RegExp[], Interpreter, mark: string][] = [
    [words.repeats, readRepeat, OTHER_READ],
    [DATES_IN_FIGURES, readFigures, DAY_READ],
    [words.weekdaysOfMonth, readWeekdayOfMonth, DAY_READ],
    [words.dates, readDate, DAY_READ],
    [words.feasts, readFeast, DAY_READ],
    [words.days, readDay, DAY_READ],
    [words.spans, readSpan, OTHER_READ],
    [words.durations, readDuration, OTHER_READ],
    [words.clocks, readClock, CLOCK_READ],
    [has(text, words.change) ? words.newHours : [], readClock, CLOCK_READ],
    [words.partsOfDay, () => ({}), OTHER_READ],
  ]
  const mentions: Mention[] = []
  let unread = text
  for (const lookAlike of words.lookAlikes)
    unread = unread.replaceAll(lookAlike, (all) => NOT_A_TIME.repeat(all.length))
  for (const [patterns, interpret, mark] of steps) {
    for (const each of patterns) {
      for (const { 0: all, index: start, groups = {} } of unread.matchAll(each)) {
        const meaning = interpret(groups, context)
        const end = start + all.length
        if (meaning) mentions.push({ start, end, part: words.parts.meaningOf(groups.part), ...meaning })
        unread = unread.slice(0, start) + (meaning ? mark : NOT_A_TIME).repeat(all.length) + unread.slice(end)
      }
    }
  }
  return { mentions: mentions.sort((first, second) => first.start - second.start), unread }
}
