import { describe, expect, test } from 'vitest'
import { calendar } from '../../src/main/tools/calendar/tool.ts'
import { toolBench } from '../support/tools.ts'

const event = (title, date, time, isYearly = false) => ({ title, date, time, isYearly, needsBooking: false })
const diary = (dentist, choir, birthday) => [
  event(dentist, '2027-03-11', '14:30'),
  event(choir, '2027-04-20', '18:00'),
  event(birthday, '2020-06-03', null, true),
]
const DIARY = {
  en: diary('dentist', 'choir', "Ellie's birthday"),
  sv: diary('tandläkaren', 'kören', 'Elsas födelsedag'),
}
const withDiary = (language = 'en') => toolBench(calendar, { language, things: { events: DIARY[language] } })

describe('a new entry', () => {
  test.each([
    ['en', 'Put down chiropodist, Tuesday at ten.', event('chiropodist', '2027-03-16', '10:00')],
    ['en', 'FEET ON THE 16TH AT 2 PUT IN DIARY', event('feet', '2027-03-16', '14:00')],
    [
      'en',
      "Ellie's birthday is June 3rd, keep that for every year",
      event("Ellie's birthday", '2027-06-03', null, true),
    ],
    ['sv', 'Skriv in fotvård den 14 mars klockan tio.', event('fotvård', '2027-03-14', '10:00')],
    ['sv', 'Oskar fyller år 9 maj', event('Oskar fyller år', '2027-05-09', null, true)],
  ])('is stored after her yes: %s, %s', async (language, request, stored) => {
    const bench = toolBench(calendar, { language })
    await bench.request(request)
    expect(bench.stored('events')).toEqual([])
    await bench.confirm()
    expect(bench.stored('events')).toMatchObject([stored])
  })

  test('asks for the day and the time, and offers a reminder beforehand', async () => {
    const bench = toolBench(calendar)
    expect((await bench.request('put the optician in my diary')).ask.about).toBe('day')
    expect((await bench.reply('Friday')).ask.about).toBe('time')
    await bench.reply('half past two')
    const { offer } = (await bench.confirm()).receipt
    expect(offer).toMatchObject({ tool: 'reminders', draft: { timing: { date: '2027-03-12', time: '13:30' } } })
  })

  test.each([
    ['en', 'add the fete on Saturday'],
    ['sv', 'skriv in loppis på lördag'],
  ])('may have no time: %s', async (language, request) => {
    const bench = toolBench(calendar, { language })
    const { ask } = await bench.request(request)
    expect((await bench.reply(ask.choices[0])).call.input.when).toBe('2027-03-13')
  })

  test('shows both sides of a clash, and takes either answer', async () => {
    const bench = withDiary()
    const { ask } = await bench.request('add hairdresser tomorrow at 3')
    expect(ask.text).toMatch(/Dentist.*2:30.*Hairdresser.*3:00/)
    expect((await bench.reply(ask.choices[0])).call.input.when).toBe('2027-03-11T15:00')
    await bench.request('add hairdresser tomorrow at 3')
    expect((await bench.reply(ask.choices[1])).ask.about).toBe('time')
    expect((await bench.reply('five')).call.input.when).toBe('2027-03-11T17:00')
  })

  test('is not written twice', async () => {
    expect((await withDiary().request('add dentist tomorrow at 2.30')).say).toContain('already')
  })

  test('is marked as not booked when she asks Linden to book it', async () => {
    const contacts = [{ name: 'Dr Shah', relation: 'dentist', phone: '01632 960123', email: null, address: null }]
    const bench = toolBench(calendar, { things: { contacts } })
    expect((await bench.request('book me the dentist', 'outside')).ask.text).toMatch(/can't book.*01632 960123/)
    expect((await bench.reply('Friday')).preface).toBeUndefined()
    expect((await bench.confirm()).receipt.title).toContain('not booked yet')
    await bench.request('the dentist is booked for Friday at 11', 'change')
    await bench.confirm()
    expect(bench.stored('events')).toMatchObject([{ date: '2027-03-12', time: '11:00', needsBooking: false }])
  })
})

describe('an entry in the diary', () => {
  test.each([
    ['en', 'Push the dentist back an hour', '2027-03-11T15:30'],
    ['en', 'the dentist is at 3 instead of 2.30', '2027-03-11T15:00'],
    ['en', "move tomorrow's appointment to Monday at ten", '2027-03-15T10:00'],
    ['en', 'move choir to Wednesday, same time', '2027-04-21T18:00'],
    ['en', 'choir is the 15th not the 20th', '2027-04-15T18:00'],
    ['en', 'move choir to the Tuesday after', '2027-04-27T18:00'],
    ['en', 'move choir to tomorrow', '2027-03-11T18:00'],
    ['sv', 'Kören börjar halv sju i stället, ändra det.', '2027-04-20T18:30'],
    ['sv', 'Tandläkaren är uppskjuten en vecka', '2027-03-18T14:30'],
  ])('is moved: %s, %s', async (language, request, when) => {
    expect((await withDiary(language).request(request, 'change')).call.input.when).toBe(when)
  })

  test('is asked about when she gives no hour for the new part of the day', async () => {
    const bench = withDiary()
    expect((await bench.request('move the dentist to Friday morning', 'change')).ask.about).toBe('changeTo')
    expect((await bench.reply('nine')).call.input.when).toBe('2027-03-12T09:00')
  })

  test.each([
    ['en', 'choir is off, take it out', [1, 3]],
    ['en', 'DELETE THURSDAYS APPOINTMENT', [2, 3]],
    ['sv', 'Stryk tandläkaren', [2, 3]],
  ])('is removed, and nobody is told: %s, %s', async (language, request, left) => {
    const bench = withDiary(language)
    await bench.request(request, 'remove')
    expect((await bench.confirm()).receipt.text).toMatch(/not told anyone|inte meddelat/)
    expect(bench.stored('events').map(({ id }) => id)).toEqual(left)
  })

  test('is asked for when her words fit none', async () => {
    const bench = withDiary()
    expect((await bench.request('cancel the golf', 'remove')).ask.choices).toHaveLength(3)
    expect((await bench.reply('the second one')).proposal.details[0]).toContain('Choir')
  })

  test.each([
    ['en', "what's on tomorrow", 'Dentist, Thursday 11 March'],
    ['en', 'anything in April?', 'Choir'],
    ['en', 'when is Ellies birthday', 'Thursday 3 June'],
    ['en', 'am I free on Friday', 'Nothing is written down for Friday 12 March.'],
    ['en', 'when is the optician', 'Nothing is written down under that name.'],
    ['sv', 'När skulle jag till tandläkaren?', 'torsdag 11 mars'],
    ['sv', 'vilka fyller i juni', 'Elsas födelsedag'],
    ['sv', 'Vad händer nästa vecka?', 'Inget är uppskrivet'],
  ])('is looked up: %s, %s', async (language, request, words) => {
    expect((await withDiary(language).request(request, 'read')).receipt.text).toContain(words)
  })

  test('is found by a short follow-up', async () => {
    const bench = withDiary()
    await bench.request('what is on today', 'read')
    expect((await bench.follow('and tomorrow?')).receipt.text).toContain('Dentist')
  })
})
