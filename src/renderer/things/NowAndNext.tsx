import { addDays } from 'date-fns'
import { useEffect } from 'react'
import { capitalised } from '../../shared/capitalised.ts'
import { dateInFull, isSameDay, timeOfDay } from '../../shared/dates.ts'
import { dateOf, dateTimeOf, momentOf } from '../../shared/local-time.ts'
import type { ThingsView } from '../../shared/things-view.ts'
import { run, useView } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { showThings } from './sections.ts'
import type { Wording } from '../../shared/describe-thing.ts'
import { useWording } from './wording.ts'

function nextInWords({ today, firstAfterToday }: ThingsView, { t, now, language }: Wording): string {
  const next =
    today.find(({ date, time }) => time !== null && `${date}T${time}` >= dateTimeOf(now)) ??
    today.find(({ time }) => time === null) ??
    firstAfterToday
  if (!next) return t.today.nothingNext

  const text = capitalised(next.text)
  const moment = momentOf(`${next.date}T${next.time ?? '00:00'}`)
  if (isSameDay(moment, now))
    return next.time ? t.today.next(timeOfDay(moment, language), text) : t.today.wholeDay(text)
  const isTomorrow = next.date === dateOf(addDays(now, 1))
  const day = `${new Date(moment).getDate()} ${new Date(moment).toLocaleDateString(language, { month: 'long' })}`
  return t.today.next(isTomorrow ? t.today.tomorrow : day, text)
}

/** The day, the time and her next item, always in the top bar. A long item is cut there, so pressing shows it whole. */
export function NowAndNext() {
  const wording = useWording()
  const { now, language } = wording
  const things = useView((view) => view.things)
  const date = dateOf(now)

  // The core works out the day's entries after each command, and midnight is not one.
  useEffect(() => void run('view.snapshot', {}), [date])

  return (
    <div className="clock">
      <Button look="tile" onPress={() => showThings('today')}>
        <b>{`${capitalised(dateInFull(now, language))}, ${timeOfDay(now, language)}`}</b>
        <span>{nextInWords(things, wording)}</span>
      </Button>
    </div>
  )
}
