import { join } from 'node:path'
import { addDays } from 'date-fns'
import { catalogue } from '../../src/main/inference/catalogue.ts'
import { DATABASE_FILE, openStore } from '../../src/main/storage/store.ts'
import { dateOf } from '../../src/shared/local-time.ts'

const inDays = (days) => dateOf(addDays(Date.now(), days))
export const DRAFT = 'Tea & cake at 4?\nLove, Mum'

/** Stores some of every kind of thing in a data folder before Linden opens it. */
export function seedThings(dataDir, { country = 'GB', stage = 1 } = {}) {
  const store = openStore(join(dataDir, DATABASE_FILE), { vectorModel: catalogue.embedding.id, now: Date.now })
  const { reminders, events, items, bills, contacts, notes, drafts } = store.things
  const event = { time: null, isYearly: false, needsBooking: false }
  const bill = { amount: 8450, currency: country === 'SE' ? 'SEK' : 'GBP', reference: null, markedPaidOn: null }
  const repeat = { every: 'week', interval: 1, weekdays: [1, 4] }
  reminders.put({ text: 'feed the cat', kind: 'reminder', at: `${inDays(2)}T12:07`, repeat })
  events.put({ ...event, title: 'Dentist, Mill Road, and bring the letter', date: inDays(0), time: '23:59' })
  events.put({ ...event, title: 'Enid’s birthday', date: `1948${inDays(0).slice(4)}`, isYearly: true })
  events.put({ ...event, title: 'Choir', date: inDays(-3) })
  for (const text of ['milk', 'eggs']) items.put({ list: 'shopping', text, isDone: text === 'eggs' })
  bills.put({ ...bill, payee: 'Electricity', due: inDays(7), reference: '4471 2290' })
  bills.put({ ...bill, payee: 'Water', due: inDays(-2) })
  bills.put({ ...bill, payee: 'Insurance', due: inDays(8) })
  contacts.put({ name: 'Karin', relation: 'daughter', phone: '07700 900123', email: null, address: '4 Mill Road' })
  notes.put({ text: 'The spare key is in the blue jug.', writtenOn: inDays(0) })
  drafts.put({ to: 'Karin', email: 'karin@example.com', body: DRAFT, writtenOn: inDays(0) })
  store.desk.change({ stage })
  store.close()
}
