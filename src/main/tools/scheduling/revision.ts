import { differenceInCalendarDays } from 'date-fns'
import { secondsInDay } from 'date-fns/constants'
import { momentOf } from '../../../shared/local-time.ts'
import { schedulingCuesOf } from '../../language/scheduling.ts'
import type { Swap } from '../../language/swaps.ts'
import { everyMatch, literally, without } from '../../language/verbatim.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import type { Setting } from '../action.ts'
import { wordSwapIn } from './renaming.ts'
import { clausesOf, bareSubject } from './subject.ts'
import { isShortAnswer, NO_TIMING, readExpectedTime, saysAnything, timingOf, type Timing } from './timing.ts'

export interface Shift {
  days: number
  seconds: number
}

/** What she wants changed. It is read before it is known which thing she means. */
export interface Revision {
  timing: Timing
  /** Her words for the new day, where it depends on the old one: "Friday", "the 12th". */
  dayWords: string | null
  shift: Shift | null
  name: string | null
  /** Words to be replaced in its name. */
  swap: Swap | null
}

export const NO_REVISION: Revision = { timing: NO_TIMING, dayWords: null, shift: null, name: null, swap: null }

/** "An hour and a half" */
const WORDS_IN_A_LENGTH = 4
/** "Instead of half past eight" */
const WORDS_IN_AN_OLD_TIME = 4
/** The new time is looked for only after the last few words that could introduce it. */
const PLACES_TRIED = 8

/** A length of time wherever it stands: "an hour later", "another ten minutes". */
export function lengthIn(text: string, setting: Setting): Shift | null {
  const { unit, within } = schedulingCuesOf[setting.language]
  const words = text.split(/[\s,!?]+|\.(?!\d)/)
  const last = words.findLastIndex((word) => unit.test(word))
  if (last < 0) return null
  for (let first = Math.max(0, last - WORDS_IN_A_LENGTH); first <= last; first++) {
    const { date, duration, rest } = readWhen([within, ...words.slice(first, last + 1)].join(' '), setting)
    if (rest !== '') continue
    const days = date === null ? 0 : differenceInCalendarDays(momentOf(date), setting.now)
    if (duration !== null && duration < secondsInDay) return { days: 0, seconds: duration }
    if (days > 0) return { days, seconds: 0 }
  }
  return null
}

/** "Another fifteen" */
function minutesIn(text: string, setting: Setting): Shift | null {
  const { duration } = readWhen(text, setting)
  return duration === null ? null : { days: 0, seconds: duration }
}

function shiftIn(text: string, setting: Setting): Shift | null {
  const { later, earlier } = schedulingCuesOf[setting.language]
  for (const clause of clausesOf(text, setting.language).reverse()) {
    const direction = earlier.test(clause) ? -1 : Number(later.test(clause))
    const length = direction === 0 ? null : (lengthIn(clause, setting) ?? minutesIn(clause, setting))
    if (length) return { days: length.days * direction, seconds: length.seconds * direction }
  }
  return null
}

/** Parts "nine instead of eight" into the rest of her words and "eight". */
function withoutOldTime(text: string, setting: Setting): [rest: string, old: string] {
  const cue = schedulingCuesOf[setting.language].replaced.exec(text)
  if (!cue) return [text, '']
  const words = text
    .slice(cue.index + cue[0].length)
    .trim()
    .split(' ')
  let old = ''
  for (let count = 1; count <= WORDS_IN_AN_OLD_TIME; count++) {
    const phrase = words.slice(0, count).join(' ')
    const when = readExpectedTime(phrase, setting)
    if (saysAnything(when) && !/\p{L}/u.test(when.rest)) old = phrase
    if (/[,.]$/.test(phrase)) break
  }
  return old ? [text.slice(0, cue.index) + words.join(' ').slice(old.length), old] : [text, '']
}

/** Parts "move Monday's dentist to Friday at two" where the new time starts. */
function partedAt(marker: RegExp, text: string, setting: Setting): { before: string; after: string } | undefined {
  const { minutesBefore } = schedulingCuesOf[setting.language]
  return everyMatch(text, marker)
    .slice(-PLACES_TRIED)
    .map((cue) => ({ before: text.slice(0, cue.index).trim(), after: text.slice(cue.index + cue[0].length) }))
    .findLast(({ before, after }) => !minutesBefore.test(before) && saysAnything(readExpectedTime(after, setting)))
}

/** In "Enid is away on Friday so we meet on Monday instead", the other clauses tell only of the old time. */
export function clauseWithNewTime(text: string, setting: Setting): string | undefined {
  const { instead } = schedulingCuesOf[setting.language]
  return clausesOf(text, setting.language).findLast(
    (clause) => instead.test(clause) && saysAnything(readWhen(clause, setting)),
  )
}

interface Revised {
  /** Her words for the thing as it is now. */
  target: string
  revision: Revision
}

/** In "make it six, it is too dark at seven", the complaint may point out the thing but never holds the new time. */
export function readRevision(said: string, setting: Setting): Revised {
  const { henceforth, hindrance } = schedulingCuesOf[setting.language]
  const text = henceforth.test(said) ? without(henceforth, said) : said
  const complaint = clausesOf(text, setting.language).find((clause) => hindrance.test(clause))
  const rest = complaint ? revisionIn(text.replace(complaint, ''), setting) : null
  return rest && saysAnything(rest.revision.timing)
    ? { ...rest, target: `${complaint}, ${rest.target}` }
    : revisionIn(text, setting)
}

function revisionIn(text: string, setting: Setting): Revised {
  const cues = schedulingCuesOf[setting.language]
  const rename = cues.rename.exec(text)
  if (rename) {
    const end = rename.index + rename[0].length
    const name = bareSubject(text.slice(end), setting.language) || null
    return { target: text.slice(0, end), revision: { ...NO_REVISION, name } }
  }
  const [rest, old] = withoutOldTime(text, setting)
  const stated = partedAt(cues.strongReplacement, rest, setting)
  const shift = stated ? null : shiftIn(text, setting)
  if (shift) return { target: text, revision: { ...NO_REVISION, shift } }

  const clause = stated ? rest : (clauseWithNewTime(rest, setting) ?? rest)
  const { before, after } = stated ?? partedAt(cues.replacement, clause, setting) ?? { before: '', after: clause }
  const said = readExpectedTime(after, setting)
  const dayWords = said.date === null || said.duration !== null || cues.fromToday.test(after) ? null : after
  const oldTime = old && !saysAnything(readWhen(old, setting)) ? `${cues.at} ${old}` : old
  const swap = stated ? null : wordSwapIn(text, setting)
  const revision = { ...NO_REVISION, timing: timingOf(said, setting.now), dayWords, swap }
  const target = `${rest.replace(clause, '')} ${before} ${oldTime}, ${said.rest}`
  return { target: swap ? without(literally(swap.to), target) : target, revision }
}

export function changesAnything({ timing, shift, name }: Revision): boolean {
  return saysAnything(timing) || shift !== null || name !== null
}

/** A short "no, make it seven". Null for anything else. */
export function readCorrection(text: string, setting: Setting): Revision | null {
  const { revision } = readRevision(text, setting)
  return changesAnything(revision) && isShortAnswer(readWhen(text, setting)) ? revision : null
}
