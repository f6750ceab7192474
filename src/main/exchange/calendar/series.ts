import { addMonths } from 'date-fns'
import { millisecondsInDay } from 'date-fns/constants'
import ICAL from 'ical.js'
import { dateOf, momentOf } from '../../../shared/local-time.ts'
import { FileError } from '../problems.ts'
import { instantOf, localOf, stampOf, type Stamp } from './times.ts'

const MONTHS_AHEAD = 12
/** For a whole file: a few seconds' work. */
const MOST_STEPS = 500_000
/** Zones are slow to work out, so a date further than this from a limit is judged without its zone. */
const ZONE_SPREAD = 2 * millisecondsInDay

export interface Series {
  start: Stamp
  rules: ICAL.Recur[]
  extra: Stamp[]
  /** Cancelled, or moved elsewhere. */
  except: Stamp[]
}

export function isWithinADay({ freq }: ICAL.Recur): boolean {
  return ['HOURLY', 'MINUTELY', 'SECONDLY'].includes(freq)
}

/** The same date every year for ever, which is the one repeat that the diary has. */
export function isPlainlyYearly({ start, rules: [rule, ...others], extra, except }: Series): boolean {
  if (rule?.freq !== 'YEARLY' || rule.interval !== 1 || rule.isFinite()) return false
  const [, month, day] = start.date.split('-').map(Number)
  const implied = [`BYMONTH=${String(month)}`, ...('BYMONTH' in rule.parts ? [`BYMONTHDAY=${String(day)}`] : [])]
  return (
    [...others, ...extra, ...except].length === 0 &&
    Object.entries(rule.parts).every(([part, values]) => implied.includes(`${part}=${String(values)}`))
  )
}

export function createExpander(now: number) {
  const monthsAfter = (time: number) => dateOf(addMonths(time, MONTHS_AHEAD))
  const [from, to] = [dateOf(now), monthsAfter(now)]
  let steps = 0

  function* following(start: Stamp, rule: ICAL.Recur): Generator<Stamp> {
    const until = rule.until && stampOf(rule.until.toString(), start.zone)
    const horizon = monthsAfter(Math.max(now, momentOf(start.date)))
    const isPast = ({ date }: Stamp) => date > horizon
    const isOver = (stamp: Stamp) =>
      until !== null &&
      stamp.date >= dateOf(instantOf(until) - ZONE_SPREAD) &&
      (until.time ? instantOf(stamp) > instantOf(until) : stamp.date > until.date)
    const stampAt = (time: ICAL.Time): Stamp => {
      const shown = time.toString()
      return { ...start, date: shown.slice(0, 10), time: start.time && shown.slice(11, 19) }
    }

    // The library would seek a day that never comes, such as 30 February, for ever.
    class BoundedIterator extends ICAL.RecurIterator {
      override check_contracting_rules(): boolean {
        if (++steps > MOST_STEPS) throw new FileError((t) => t.tooManyRepeats)
        return isPast(stampAt(this.last)) || super.check_contracting_rules()
      }
    }
    // It runs by the clock of its own zone, which the library may not know, so the end is checked here.
    const endless = Object.assign(rule.clone(), { until: null })
    const dtstart = ICAL.Time.fromDateTimeString(`${start.date}T${start.time ?? '00:00:00'}`)
    const iterator = new BoundedIterator({ rule: endless, dtstart })
    for (let time; (time = iterator.next() as ICAL.Time | null);) {
      const stamp = stampAt(time)
      if (isPast(stamp) || isOver(stamp)) return
      yield stamp
    }
  }

  /** The first that takes place, and all within the stretch. */
  function expand({ start, rules, extra, except }: Series): Stamp[] {
    const isDay = ({ time }: Stamp) => time === null || start.time === null
    const keyOf = (stamp: Stamp) => (isDay(stamp) ? stamp.date : instantOf(stamp))
    const passed = new Set(except.map(keyOf))
    const earliest = dateOf(now - ZONE_SPREAD)
    const kept: Stamp[] = []
    const all = [start, ...extra, ...rules.flatMap((rule) => (isWithinADay(rule) ? [] : [...following(start, rule)]))]
    for (const stamp of all.sort((one, other) => Number(one.date > other.date) - Number(one.date < other.date))) {
      if (kept.length > 0 && stamp.date < earliest) continue
      if (passed.has(stamp.date) || passed.has(keyOf(stamp))) continue
      passed.add(keyOf(stamp))
      const { date } = localOf(stamp)
      if (kept.length === 0 || (date >= from && date <= to)) kept.push(stamp)
    }
    return kept
  }

  return { from, to, expand }
}
