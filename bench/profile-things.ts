import { addDays } from 'date-fns'
import type { Store } from '../src/main/storage/store.ts'
import { dateOf } from '../src/shared/local-time.ts'
import { rareWords, type ExampleBeat } from './profile-talk.ts'

/** What ten years leave. Only the last 300 answered rings are ever kept. */
const IN_TEN_YEARS = {
  events: 1500,
  bills: 600,
  notes: 1000,
  items: 500,
  contacts: 100,
  drafts: 300,
  reminders: 30,
  rings: 300,
}

export function writeThings({ things }: Store, examples: ExampleBeat[], messageCount: number): void {
  const texts = examples.flatMap(({ messages }) => messages.map(({ content }) => content))
  const name = rareWords()
  const share = messageCount / 100_000
  const day = (offset: number) => dateOf(addDays(Date.now(), offset))

  function each(kind: keyof typeof IN_TEN_YEARS, put: (text: string, date: string, index: number) => unknown): void {
    const count = Math.ceil(IN_TEN_YEARS[kind] * share)
    for (let index = 0; index < count; index++)
      put(texts[(index * 7) % texts.length] ?? '', day(Math.round(3650 * share * (index / count - 1))), index)
  }

  each('events', (_, date, index) =>
    things.events.put({
      title: `Visit from ${name()}`,
      date,
      time: '14:00',
      isYearly: index % 50 === 0,
      needsBooking: false,
    }),
  )
  each('bills', (_, due) =>
    things.bills.put({ payee: name(), amount: 4250, currency: 'GBP', due, reference: null, markedPaidOn: due }),
  )
  each('notes', (text, writtenOn) => things.notes.put({ text, writtenOn }))
  each('items', (_text, _date, index) => things.items.put({ list: 'shopping', text: name(), isDone: index > 10 }))
  each('contacts', () =>
    things.contacts.put({ name: name(), relation: null, phone: '01632 960123', email: null, address: null }),
  )
  each('drafts', (body, writtenOn) => things.drafts.put({ to: name(), email: null, body, writtenOn }))
  each('reminders', (_text, _date, index) =>
    things.reminders.put({ text: `ring ${name()}`, kind: 'reminder', at: `${day(index + 2)}T09:00`, repeat: null }),
  )
  each('rings', (_, date) => {
    const at = `${date}T08:00`
    things.rings.put({
      text: 'take my tablet',
      kind: 'checkIn',
      dueAt: at,
      rangAt: at,
      answer: 'taken',
      answeredAt: at,
    })
  })
}
