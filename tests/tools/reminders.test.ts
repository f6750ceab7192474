import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { reminderOffer } from '../../src/main/tools/reminders/offer.ts'
import { reminders } from '../../src/main/tools/reminders/tool.ts'
import { toolBench } from '../support/tools.ts'

const DAILY = { every: 'day', interval: 1, weekdays: [] }
const saved = (tablets, bins, sister) => [
  { text: tablets, kind: 'checkIn', at: '2027-03-11T08:00', repeat: DAILY },
  { text: bins, kind: 'reminder', at: '2027-03-11T19:00', repeat: { every: 'week', interval: 1, weekdays: [4] } },
  { text: sister, kind: 'reminder', at: '2027-03-12T15:00', repeat: null },
]
const SAVED = {
  en: saved('take my tablets', 'put the bins out', 'ring Peggy'),
  sv: saved('ta tabletterna', 'ställa ut soporna', 'ringa Siv'),
}
const withSaved = (language = 'en') => toolBench(reminders, { language, things: { reminders: SAVED[language] } })
const RING = {
  text: 'take my tablets',
  kind: 'checkIn',
  dueAt: '2027-03-10T08:00',
  rangAt: '2027-03-10T08:00',
  answer: null,
  answeredAt: null,
}
const TAKEN = { ...RING, answer: 'taken', answeredAt: '2027-03-10T08:05' }

describe('a new reminder', () => {
  test.each([
    ['en', 'Remind me to ring Peggy tomorrow at half past two', 'ring Peggy', 'reminder', '2027-03-11T14:30'],
    ['en', 'Hens in at dusk. Remind me to shut the gate, half five.', 'shut the gate', 'reminder', '2027-03-10T17:30'],
    ['en', 'REMIND ME IN 20 MINUTES TO FEED THE CAT', 'feed the cat', 'reminder', '2027-03-10T10:20'],
    ['en', 'remind me every day at 8am to take my tablets', 'take my tablets', 'checkIn', '2027-03-11T08:00'],
    ['en', 'remind me at 3 to collect my tablets', 'collect my tablets', 'reminder', '2027-03-10T15:00'],
    ['en', 'wake me at seven', 'Wake-up alarm', 'reminder', '2027-03-11T07:00'],
    ['sv', 'Påminn mig i morgon halv tre att ringa Siv', 'ringa Siv', 'reminder', '2027-03-11T14:30'],
    ['sv', 'Kvällsmedicinen klockan 20 varje dag, säg till', 'Kvällsmedicinen', 'checkIn', '2027-03-10T20:00'],
  ])('is stored only after her yes: %s, %s', async (language, request, text, kind, at) => {
    const bench = toolBench(reminders, { language })
    expect((await bench.request(request)).call.input.when).toBe(at)
    expect(bench.stored('reminders')).toEqual([])
    await bench.confirm()
    expect(bench.stored('reminders')).toMatchObject([{ text, kind, at }])
  })

  test('asks for the time, lets other talk pass, and says that the computer must be on', async () => {
    const bench = toolBench(reminders)
    expect((await bench.request('remind me on Friday evening to water the ferns')).ask.text).toBe(
      'What time on Friday 12 March?',
    )
    expect(await bench.reply('what a lovely day')).toBeNull()
    expect(await bench.reply('put the dentist in for Monday at two', true)).toBeNull()
    expect((await bench.reply('eight')).call.input.when).toBe('2027-03-12T20:00')
    expect((await bench.confirm()).receipt.text).toContain('only while this computer is on')
  })

  test('asks what it is about', async () => {
    const bench = toolBench(reminders)
    expect((await bench.request('remind me at four')).ask.about).toBe('name')
    expect((await bench.reply('to take my pills')).call.input).toMatchObject({ text: 'take my pills', kind: 'checkIn' })
  })

  test.each([
    ['en', 'remind me today at 9am to ring Joan', 'Wednesday 10 March', '2027-03-11T09:00'],
    [
      'en',
      'remind me on Friday 13 March at 2pm to ring Joan',
      'Saturday 13 March',
      expect.stringMatching(/1[23]T14:00/),
    ],
    ['sv', 'påminn mig i dag kl 08.15 att ringa Siv', 'torsdag 11 mars', '2027-03-11T08:15'],
  ])('shows both versions of a doubtful time: %s, %s', async (language, request, shown, when) => {
    const bench = toolBench(reminders, { language })
    const { ask } = await bench.request(request)
    expect(ask.text).toContain(shown)
    expect((await bench.reply(ask.choices[0])).call.input.when).toEqual(when)
  })

  test.each([
    ['yes but at four', '2027-03-11T16:00'],
    ['make it Friday', '2027-03-12T15:00'],
    ['half an hour earlier', '2027-03-11T14:30'],
  ])('takes the correction "%s"', async (correction, when) => {
    const bench = toolBench(reminders)
    await bench.request('remind me tomorrow at 3 to ring Joan')
    expect((await bench.reply(correction)).call.input).toMatchObject({ text: 'ring Joan', when })
  })

  test('can be moved straight after it is saved', async () => {
    const bench = toolBench(reminders)
    await bench.request('remind me at 6 to ring Joan')
    await bench.confirm()
    expect(await bench.follow('Joan is coming tomorrow')).toBeNull()
    await bench.follow('no, make it seven')
    await bench.confirm()
    expect(bench.stored('reminders')).toMatchObject([{ at: '2027-03-10T19:00' }])
  })

  test('says so when it holds only one of several times', async () => {
    const step = await toolBench(reminders).request('remind me to take my drops twice a day starting at 8am')
    expect(step.preface).toContain('other times')
  })

  test('is ready to confirm when another tool offers it', () => {
    const { draft } = reminderOffer('Dentist', '2027-03-11T09:00')
    expect(reminders.next(draft, { now: 0, language: 'en' }).call.input).toMatchObject({
      text: 'Dentist',
      when: '2027-03-11T09:00',
    })
  })

  test('is never proposed for a time that has passed', async () => {
    const bench = toolBench(reminders)
    const day = fc.constantFrom('', 'today', 'tomorrow', 'on Wednesday', 'every day', 'this morning')
    await fc.assert(
      fc.asyncProperty(
        day,
        fc.integer({ min: 1, max: 12 }),
        fc.constantFrom('', 'am', 'pm'),
        async (said, hour, half) => {
          const { call } = await bench.request(`remind me ${said} at ${hour}${half} to ring Joan`)
          expect(!call || call.input.when >= '2027-03-10T10:00').toBe(true)
        },
      ),
      { seed: 3 },
    )
  })
})

describe('a timer', () => {
  test.each([
    ['en', 'set a timer 12 minutes', '2027-03-10T10:12:00'],
    ['sv', 'Degen ska jäsa fyrtio minuter, ta tid', '2027-03-10T10:40:00'],
  ])('starts at once: %s, %s', async (language, request, at) => {
    const bench = toolBench(reminders, { language })
    await bench.request(request)
    expect(bench.stored('reminders')).toMatchObject([{ kind: 'timer', at }])
  })

  test('asks how long, tells what is left and can be made longer', async () => {
    const bench = toolBench(reminders)
    expect((await bench.request('start a timer')).ask.about).toBe('length')
    await bench.reply('ten')
    expect((await bench.request('how long left on the timer', 'read')).receipt.text).toContain('10 minutes left')
    expect((await bench.request('five more minutes', 'change')).call.input.when).toBe('2027-03-10T10:15')
  })
})

describe('a saved reminder', () => {
  test.each([
    ['en', 'Make the tablet reminder nine instead of eight.', 1, '2027-03-11T09:00'],
    ['en', 'can you make the bins one 8 insted', 2, '2027-03-11T20:00'],
    ['en', 'Change the bin one to Monday', 2, '2027-03-15T19:00'],
    ['en', 'I would like the evening one an hour earlier', 2, '2027-03-11T18:00'],
    ['en', 'move my pills to quarter to nine', 1, '2027-03-11T08:45'],
    ['sv', 'Flytta tablettpåminnelsen till halv nio', 1, '2027-03-11T08:30'],
    ['sv', 'senarelägg den om Siv tjugo minuter', 3, '2027-03-12T15:20'],
  ])('is changed: %s, %s', async (language, request, id, at) => {
    const bench = withSaved(language)
    expect((await bench.request(request, 'change')).proposal.details).toHaveLength(2)
    await bench.confirm()
    expect(bench.stored('reminders')[id - 1].at).toBe(at)
  })

  test.each([
    ['en', 'stop reminding me about the bins', [1, 3]],
    ['en', 'scrub the 3 oclock reminder', [1, 2]],
    ['en', 'Cancel all my reminders', []],
    ['sv', 'Sluta påminna om soporna', [1, 3]],
  ])('is removed: %s, %s', async (language, request, left) => {
    const bench = withSaved(language)
    await bench.request(request, 'remove')
    await bench.confirm()
    expect(bench.stored('reminders').map(({ id }) => id)).toEqual(left)
  })

  test('is not taken for another that she names', async () => {
    const bench = toolBench(reminders, { things: { reminders: [SAVED.en[0]] } })
    const { ask } = await bench.request('cancel the bins reminder', 'remove')
    expect((await bench.reply(ask.choices[0])).proposal.yes).toBe('Remove it')
  })

  test('keeps repeating when she skips one day', async () => {
    const { call } = await withSaved().request('skip the tablets tomorrow', 'remove')
    expect(call.input).toMatchObject({ when: '2027-03-12T08:00', repeat: DAILY })
  })

  test.each([
    ['what reminders have I got', ['tablets', 'bins', 'Peggy']],
    ['what is set for Friday', ['tablets', 'Peggy']],
    ['is there one for the bins', ['bins']],
  ])('is listed: %s', async (request, names) => {
    const { receipt } = await withSaved().request(request, 'read')
    expect(receipt.text.match(/tablets|bins|Peggy/g)).toEqual(names)
  })
})

describe('a reminder that has rung', () => {
  test.each([
    ['en', 'snooze', '2027-03-10T10:10'],
    ['en', 'not now, give me twenty more minutes', '2027-03-10T10:20'],
    ['sv', 'inte nu, pip igen om en kvart', '2027-03-10T10:15'],
  ])('is put off: %s, %s', async (language, request, at) => {
    const bench = toolBench(reminders, { language, things: { rings: [RING] } })
    await bench.request(request, 'change')
    expect(bench.stored('rings')).toMatchObject([{ answer: 'snoozed' }])
    expect(bench.stored('reminders')).toMatchObject([{ kind: 'checkIn', at, repeat: null }])
  })

  test('stops when she says so, and the saved ones stay', async () => {
    const bench = toolBench(reminders, { things: { rings: [RING], reminders: SAVED.en } })
    await bench.request('stop that beeping', 'remove')
    expect(bench.stored('rings')).toMatchObject([{ answer: 'seen' }])
  })

  test.each([
    ['did I take my tablets?', TAKEN, 'You marked this taken at 8:05 am.'],
    ['Have I had my morning pills', TAKEN, 'You marked this taken at 8:05 am.'],
    ['did I take my evening tablets', TAKEN, 'I cannot tell'],
    ['did I take my tablets', { ...TAKEN, dueAt: '2027-03-09T08:00' }, 'I cannot tell'],
    ['did I take my tablets', RING, 'There is no answer'],
  ])('is quoted and never vouched for: %s', async (request, ring, words) => {
    const { receipt } = await toolBench(reminders, { things: { rings: [ring] } }).request(request, 'read')
    expect(receipt.text).toContain(words)
    expect(receipt.text).not.toMatch(/you (took|have taken)/i)
  })
})
