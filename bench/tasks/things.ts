import type { Fields, Kind } from '../../src/shared/things.ts'
import type { Language } from '../../src/shared/vocabulary.ts'

/** What is stored before each phrasing is tried. */
export function thingsFor(language: Language): { [Of in Kind]?: Fields<Of>[] } {
  const say = (en: string, sv: string) => ({ en, sv })[language]
  const reminder = (text: string, at: string) => ({ text, at, kind: 'reminder' as const, repeat: null })
  const event = (title: string, date: string, time: string) => ({
    title,
    date,
    time,
    isYearly: false,
    needsBooking: false,
  })
  const contact = (name: string, relation: string | null, phone: string) => ({
    name,
    relation,
    phone,
    email: null,
    address: null,
  })
  const bill = (payee: string, pence: number, due: string) => ({
    payee,
    due,
    ...(language === 'en'
      ? { amount: pence, currency: 'GBP' as const }
      : { amount: pence * 10, currency: 'SEK' as const }),
    reference: null,
    markedPaidOn: null,
  })
  const writtenOn = '2027-03-08'

  return {
    reminders: [
      reminder(say('ring the plumber', 'ringa rörmokaren'), '2027-03-11T09:00'),
      {
        ...reminder(say('put the bins out', 'ställa ut soptunnan'), '2027-03-14T19:00'),
        repeat: { every: 'week', interval: 1, weekdays: [] },
      },
      reminder(say('water the tomatoes', 'vattna tomaterna'), '2027-03-12T17:00'),
    ],
    events: [
      event(say('Dentist', 'Tandläkaren'), '2027-03-16', '14:30'),
      event(say('Lunch with Enid', 'Lunch med Gunvor'), '2027-03-12', '12:30'),
      event(say('Hairdresser', 'Frissan'), '2027-03-18', '11:00'),
    ],
    items: [say('milk', 'mjölk'), say('bread', 'bröd'), say('teabags', 'kaffe')].map((text) => ({
      list: 'shopping',
      text,
      isDone: false,
    })),
    contacts: [
      contact('Karin', say('daughter', 'dotter'), say('07700 900123', '070-174 06 05')),
      contact(say('Derek', 'Sture'), say('neighbour', 'granne'), say('01632 960456', '031-390 06 10')),
      contact(say('Dr Patel', 'Doktor Lind'), null, say('01632 960789', '08-465 004 20')),
    ],
    notes: [
      say('The spare key is in the blue vase', 'Reservnyckeln ligger i den blå vasen'),
      say('My passport is in the bureau', 'Passet ligger i byrån'),
    ].map((text) => ({ text, writtenOn })),
    bills: [bill(say('Electricity', 'El'), 8470, '2027-03-26'), bill(say('Water', 'Vatten'), 3200, '2027-04-02')],
    drafts: [
      { to: 'Hilda', body: say('Thank you for the soup.', 'Tack för soppan.'), email: null, writtenOn },
      {
        to: say('Derek', 'Sture'),
        body: say('Could you move your car?', 'Kan du flytta bilen?'),
        email: null,
        writtenOn,
      },
    ],
  }
}
