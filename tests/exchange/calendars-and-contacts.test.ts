import { readdirSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { writeCalendar } from '../../src/main/exchange/calendar/writing.ts'
import { cardText } from '../../src/main/exchange/contacts/card-writing.ts'
import { readerFor } from '../../src/main/exchange/readers.ts'
import { writerFor } from '../../src/main/exchange/writers.ts'
import { dateTimeOf } from '../../src/shared/local-time.ts'
import { MORNING, openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'

function saved(name, content) {
  const path = join(temporaryFolder(), name)
  writeFileSync(path, content)
  return path
}
const read = (name, content) => readerFor(name)(saved(name, content), MORNING)
const calendar = (...events) =>
  `BEGIN:VCALENDAR\n${events.map((lines) => `BEGIN:VEVENT\nUID:1\n${lines.replaceAll(' ', '\n')}\nEND:VEVENT\n`).join('')}END:VCALENDAR`
const entriesIn = (text) => read('a.ICS', text).things.events.map(({ date, time }) => (time ? `${date}T${time}` : date))
const local = (...times) => times.map((time) => dateTimeOf(new Date(time)))
const card = (lines) => `BEGIN:VCARD\r\nVERSION:2.1\r\n${lines.join('\r\n')}\r\nEND:VCARD\r\n`

describe('a calendar', () => {
  test('gives times by her clock, across a change of the clocks abroad', () => {
    const text = calendar('DTSTART;TZID=America/New_York:20270312T090000 RRULE:FREQ=WEEKLY;UNTIL=20270319T130000Z')
    expect(entriesIn(text)).toEqual(local('2027-03-12T14:00Z', '2027-03-19T13:00Z'))
  })

  test('may describe a zone of its own, and an unknown one is pointed out', () => {
    const zone =
      'BEGIN:VTIMEZONE TZID:East BEGIN:STANDARD DTSTART:16010101T000000 TZOFFSETFROM:+0300 TZOFFSETTO:+0300 END:STANDARD END:VTIMEZONE '
    const text = calendar('DTSTART;TZID=East:20270401T120000')
    expect(entriesIn(text.replace('\n', `\n${zone.replaceAll(' ', '\n')}`))).toEqual(local('2027-04-01T09:00Z'))
    expect(read('a.ics', text).remarks[0]?.en).toContain('"East" is unknown')
  })

  test('has no entry on a day that was cancelled or moved away from', () => {
    const text = calendar(
      'RECURRENCE-ID;VALUE=DATE:20270415 DTSTART;VALUE=DATE:20270416',
      'RECURRENCE-ID;VALUE=DATE:20270422 DTSTART;VALUE=DATE:20270422 STATUS:CANCELLED',
      'DTSTART;VALUE=DATE:20270401 RRULE:FREQ=WEEKLY;COUNT=5 EXDATE;VALUE=DATE:20270401',
    )
    expect(entriesIn(text)).toEqual(['2027-04-16', '2027-04-08', '2027-04-29'])
  })

  test('gives the first of an endless series and a year of it, and says so', () => {
    const { things, remarks } = read('a.ics', calendar('DTSTART:20200105T080000 RRULE:FREQ=MONTHLY'))
    expect([0, 1, 12, 13].map((index) => things.events[index]?.date)).toEqual([
      '2020-01-05',
      '2027-04-05',
      '2028-03-05',
      undefined,
    ])
    expect(remarks[0]?.en).toContain('from 2027-03-10 to 2028-03-10')
  })

  test('is not held up by a repeat that never comes', () => {
    expect(entriesIn(calendar('DTSTART:20270401 RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30'))).toEqual(['2027-04-01'])
  })
})

test('a card from an old phone keeps its letters and every number, and says what is left out', () => {
  const lines = [
    'N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=C3=96berg;=C3=',
    '=85sa',
    'TEL;FAX:3',
    'TEL;HOME:2',
    'TEL;CELL;PREF:1',
    'ADR:;;Storgatan 1;Lund',
    'BDAY:19450101',
    'NOTE:Likes tea',
  ]
  expect(read('a.vcf', card(lines))).toMatchObject({
    things: { contacts: [{ name: 'Åsa Öberg', phone: '1 / 2 / 3 (fax)', address: 'Storgatan 1, Lund' }] },
    remarks: [{ en: 'Left out: notes.', sv: 'Tas inte med: anteckningar.' }],
  })
})

const GOOGLE =
  'First Name,Last Name,Notes,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value,Address 1 - Formatted\nÅsa,Berg,"two\nlines",a@example.org,Home,0701 ::: 0702,"Storgatan 1\nLund"\n'
test.each([
  ['by Google', GOOGLE],
  ['with semicolons, a title and empty rows', `\uFEFFMy "friends"\n\n${GOOGLE.replaceAll(',', ';')};;;\n\n`],
  ['on a Mac, with each ring apart from its letter', GOOGLE.normalize('NFD')],
  ['with tabs and old line ends', GOOGLE.replaceAll(',', '\t').replaceAll('\n', '\r')],
  [
    'by Outlook',
    'FIRST NAME,LAST NAME,HOME CITY,HOME STREET,MOBILE PHONE,HOME PHONE,E-MAIL ADDRESS,E-MAIL TYPE\r\nÅsa,Berg,Lund,Storgatan 1,0702,0701,a@example.org,SMTP',
  ],
])('a table of contacts reads the same when saved %s', (_how, text) => {
  expect(read('a.csv', text).things.contacts).toEqual([
    { name: 'Åsa Berg', relation: null, phone: '0701 / 0702', email: 'a@example.org', address: 'Storgatan 1, Lund' },
  ])
})

test.each([
  ['a.csv', Buffer.from(GOOGLE, 'latin1'), 'not UTF-8'],
  ['a.csv', 'Date,Amount\n1,2', 'no row of headings'],
  ['a.csv', 'Name,Phone\nAnn,4.47701E+11', 'line 2: a spreadsheet has rounded'],
  ['a.csv', `Name,Phone\n${'Ann,1\n'.repeat(20_001)}`, 'more than 20,000'],
  ['a.vcf', card(['FN:Ann']).slice(0, -11), 'cut short'],
  ['a.ics', calendar('DTSTART:20270401').slice(0, -5), 'cut short'],
  ['a.ics', calendar('SUMMARY:Tea DTSTART:20270231'), 'in "Tea", 2027-02-31'],
])('bad file %# is refused by name, with the cause', (name, content, cause) => {
  expect(() => read(name, content)).toThrow(new RegExp(`${name}: .*${cause}`))
})

describe('a birthday', () => {
  const table = (...dates) => read('a.csv', `Name;Birthday\n${dates.map((date) => `Ann;${date}`).join('\n')}`)
  const datesIn = (...dates) => table(...dates).things.birthdays.map(({ date }) => date)

  test.each(['1948-03-22', '19480322', '--03-22', '--0322', '3/22/48', '22.3.1948', '22-Mar-48', '22 mars 1948'])(
    'written as %s is on 22 March, and not in the future',
    (written) => expect(datesIn(written)).toEqual([expect.stringMatching(/^(1948|2000)-03-22$/)]),
  )

  test('that could be either way round follows the others, or is left out by name', () => {
    expect(datesIn('3/4/1948', '25/4/1950')).toEqual(['1948-04-03', '1950-04-25'])
    expect(datesIn('3/4/1948', '4/25/1950')).toEqual(['1948-03-04', '1950-04-25'])
    expect(datesIn('3/4/1948', '31/2/1950', '0/0/00')).toEqual([])
    expect(table('3/4/1948').remarks[0].en).toMatch(/birthday of Ann is left out.*3\/4\/1948/)
  })

  test('goes in the diary once, in her language, unless she has put it there herself', async () => {
    const app = openTestApp({ settings: { language: 'sv' } })
    const hers = { title: "Enid's birthday", date: '2027-07-09', time: null, isYearly: true, needsBooking: false }
    await app.import([], { things: [{ events: [hers] }] })
    const { things } = read('a.vcf', card(['FN:Enid Lee', 'BDAY:19390709']) + card(['FN:Åsa Berg', 'BDAY:19480322']))
    expect((await app.import([], { things: [things, things] })).added.things).toBe(3)
    app.run('settings.change', { language: 'en' })
    expect(await app.import([], { things: [things] })).toMatchObject({ added: { things: 0 }, skipped: { things: 4 } })
    expect(app.query('SELECT fields FROM events').map(({ fields }) => JSON.parse(fields))).toEqual([
      hers,
      { ...hers, title: 'Åsa Bergs födelsedag', date: '1948-03-22' },
    ])
  })
})

test('a file that is too large is refused unread', () => {
  const path = saved('a.vcf', '')
  truncateSync(path, 26e6)
  expect(() => readerFor(path)(path, MORNING)).toThrow('larger than 25 MB')
})

test('a preview stores nothing, and neither a second import nor her own export adds anything', async () => {
  const app = openTestApp()
  const things = [read('a.csv', GOOGLE).things, read('a.ics', calendar('DTSTART:20270401')).things]
  for (const isPreview of [true, false]) expect((await app.import([], { things, isPreview })).added.things).toBe(2)

  const folder = temporaryFolder()
  for (const path of [join(folder, 'b.vcf'), join(folder, 'b.ics')]) {
    await app.export(path, writerFor(path))
    things.push(readerFor(path)(path, MORNING).things)
    if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600)
  }
  expect(readdirSync(folder).sort()).toEqual(['b.ics', 'b.vcf'])
  expect(await app.import([], { things })).toMatchObject({ added: { things: 0 }, skipped: { things: 4 } })
})

test('an imported contact is known by her second number, and written to at her first address', async () => {
  const app = openTestApp()
  const lines = ['FN:Ann Lee', 'TEL:01904 123456', 'TEL:07700 900123', 'EMAIL:ann@example.org', 'EMAIL:lee@example.org']
  await app.import([], { things: [read('a.vcf', card(lines)).things] })
  expect(JSON.stringify(await app.say('Whose number is 07700 900123?'))).toContain('Ann Lee')
  await app.say('Write an email to Ann Lee saying I will come on Sunday')
  expect(app.query("SELECT fields ->> 'email' AS email FROM drafts")).toEqual([{ email: 'ann@example.org' }])
})

test('if a contact cannot be stored, no conversation or diary entry is either', async () => {
  const app = openTestApp()
  const things = [read('a.ics', calendar('DTSTART:20270401')).things, { contacts: [{ name: '' }] }]
  await expect(app.import([{ messages: [{ role: 'user', content: 'Hello' }] }], { things })).rejects.toThrow()
  expect(app.query('SELECT id FROM messages UNION ALL SELECT id FROM events')).toEqual([])
})

test('export then import gives the same events and contacts', () => {
  const unit = fc.constantFrom(...'an N,;:\\"=\nå😀', ' / ', ', ', 'END:VCARD')
  const words = fc
    .string({ unit, maxLength: 90, size: 'max' })
    .map((text) => text.trim())
    .filter(Boolean)
  const moment = fc
    .date({ min: new Date('1900'), max: new Date('2100'), noInvalidDate: true })
    .map((date) => date.toISOString())
  const thing = (fields) => fc.array(fc.record({ ...fields, addedBy: fc.option(words, { nil: undefined }) }))
  const events = thing({
    title: words,
    date: moment.map((text) => text.slice(0, 10)),
    time: fc.option(moment.map((text) => text.slice(11, 16))),
    isYearly: fc.boolean(),
    needsBooking: fc.boolean(),
  })
  const maybe = fc.option(words)
  const contacts = thing({ name: words, relation: maybe, phone: maybe, email: maybe, address: maybe })
  fc.assert(
    fc.property(events, contacts, (events, contacts) => {
      expect(read('a.ics', [...writeCalendar(events, MORNING)].join('')).things.events).toEqual(events)
      expect(read('a.vcf', contacts.map(cardText).join('')).things.contacts).toEqual(contacts)
    }),
    { seed: 9 },
  )
})
