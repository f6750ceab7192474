import { addDays, differenceInCalendarDays, endOfMonth, subYears } from 'date-fns'
import { dateOf, momentOf } from '../../../shared/local-time.ts'
import { billCuesOf } from '../../language/bills.ts'
import { isQuestion } from '../../language/cues.ts'
import { plain } from '../../language/text.ts'
import { withDigits } from '../../understanding/numbers.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import type { When } from '../../understanding/when/when.ts'
import type { Setting } from '../action.ts'
import { clausesOf } from '../scheduling/subject.ts'

/** A figure with a currency or with pence, which must not be taken for a time of day or a year. */
const PRICE =
  /[£$€] ?\d[\d,.]*\d|(?<![\d.,/])\d{1,6}[.,]\d\d(?![\d./])|(?<![\d.,/])\d[\d ]{0,8}(?= ?(?:kr|pound|quid|dollar|:-))/gi
/** A date with no year that is further off than this may be one that has just passed. */
const FAR_OFF_DAYS = 300

/** Prices are hidden while the date is read, each behind its own number of marks, and put back in what is left. */
function whenIn(text: string, setting: Setting): When {
  const prices: string[] = []
  const when = readWhen(
    text.replaceAll(PRICE, (price) => `${'¤'.repeat(prices.push(price))} `),
    setting,
  )
  const rest = when.rest.replaceAll(/¤+/g, (marks) => ` ${prices[marks.length - 1] ?? ''}`)
  return { ...when, rest: rest.replaceAll(/ {2,}/g, ' ') }
}

function yearBefore(due: string, text: string, now: number): string | null {
  const isFarOff = differenceInCalendarDays(momentOf(due), now) > FAR_OFF_DAYS && !text.includes(due.slice(0, 4))
  const earlier = dateOf(subYears(momentOf(due), 1))
  return isFarOff && earlier <= dateOf(now) ? earlier : null
}

/** The last day that her question covers. A day in a remark, such as "I go away next week", must hide no bill. */
export function lastDayAsked(text: string, setting: Setting): string | null {
  const { language } = setting
  const { everyOne, aboutBill } = billCuesOf[language]
  const asking = clausesOf(text, language).filter(
    (clause) =>
      isQuestion(clause, language) ||
      [everyOne, aboutBill].some((cue) => cue.test(plain(clause))) ||
      !plain(readWhen(clause, setting).rest),
  )
  return readWhen(asking.join(', '), setting).span?.to ?? null
}

/** When a bill is due. What follows "due" or "by" counts for more than any other day in her story. */
export function dueIn(text: string, setting: Setting) {
  const cues = billCuesOf[setting.language]
  const whole = whenIn(text, setting)
  const clauses = [...text.matchAll(cues.dueClause)].map(([clause]) => whenIn(clause, setting))
  const { date, otherDate } = clauses.findLast((clause) => clause.date !== null) ?? whole
  const found = { due: date, otherDue: otherDate, rest: whole.rest, repeats: whole.repeat !== null }
  if (date !== null && date !== dateOf(setting.now)) {
    return { ...found, otherDue: otherDate ?? yearBefore(date, text, setting.now) }
  }

  const digits = withDigits(text, setting.language)
  const days = cues.daysToPay.exec(plain(digits))?.[1]
  if (days) {
    const rest = digits.replace(new RegExp(`\\b${days} (?=da)`, 'i'), '')
    return { ...found, due: dateOf(addDays(setting.now, Number(days))), rest }
  }
  if (cues.endOfMonth.test(plain(text))) return { ...found, due: dateOf(endOfMonth(setting.now)) }
  // "It came today" is when it came, and not when it is due.
  const isArrival = cues.arrived.test(plain(text)) && clauses.every((clause) => clause.date === null)
  return isArrival ? { ...found, due: null } : found
}
