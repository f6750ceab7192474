import { addDays } from 'date-fns'
import { dateOf, dateTimeOf, momentOf } from '../../../shared/local-time.ts'
import { nextDateOf } from '../../../shared/recurrence.ts'
import type { AgendaEntry, ThingsView } from '../../../shared/things-view.ts'
import type { Store } from '../../storage/store.ts'

const BILL_NOTICE_DAYS = 7

/** What the Today panel and the top bar show. */
export function agendaOf({ things, currentThings }: Store, now: number): Omit<ThingsView, 'open'> {
  const today = dateOf(now)
  const lastDue = dateOf(addDays(now, BILL_NOTICE_DAYS))
  const entries = [
    ...currentThings.eventsFrom(today).map((event): AgendaEntry => {
      const { id, title, time, addedBy } = event
      return { kind: 'events', id, text: title, date: nextDateOf(event, today), time, ...(addedBy && { addedBy }) }
    }),
    ...things.reminders.all().map(({ id, text, at }): AgendaEntry => {
      const [date = at, time = null] = dateTimeOf(momentOf(at)).split('T')
      return { kind: 'reminders', id, text, date, time }
    }),
  ].sort((first, second) => first.date.localeCompare(second.date) || byText(first.time, second.time))

  return {
    today: entries.filter(({ date }) => date === today),
    firstAfterToday: entries.find(({ date }) => date > today) ?? null,
    billsDue: currentThings
      .unpaidBills()
      .filter(({ due }) => due !== null && due <= lastDue)
      .sort((first, second) => byText(first.due, second.due)),
  }
}

function byText(first: string | null, second: string | null): number {
  return (first ?? '').localeCompare(second ?? '')
}
