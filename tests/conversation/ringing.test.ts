import fc from 'fast-check'
import { expect, test } from 'vitest'
import { momentOf } from '../../src/shared/local-time.ts'
import { ringInWords } from '../../src/shared/ring-alerts.ts'
import { MINUTE, MORNING, openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'
import { seedReminders } from '../support/reminders.ts'

const HOUR = 60 * MINUTE
const DAILY = { every: 'day', interval: 1, weekdays: [] }
const KARIN = { text: 'ring Karin', at: '2027-03-10T10:00' }
const TABLETS = { text: 'take my tablets', kind: 'checkIn', at: '2027-03-10T10:00', repeat: DAILY }

function openWith(reminders, { now = MORNING, dataDir = temporaryFolder() } = {}) {
  seedReminders(dataDir, reminders)
  const app = openTestApp({ dataDir, now, chat: null })
  const ringing = () => app.state().rings.unanswered.first
  return {
    ...app,
    ringing,
    upcoming: () => app.state().rings.upcoming.first.map(({ at }) => at),
    answer: (answer, ringId = ringing()[0].id) => app.run('ring.answer', { ringId, answer }),
    stored: () => app.query('SELECT fields FROM rings').map(({ fields }) => JSON.parse(fields)),
  }
}

test('a timer rings on its second, and stays through a restart until it is answered', async () => {
  const app = openWith([{ text: 'eggs', kind: 'timer', at: '2027-03-10T10:00:42' }])
  await app.wait(41_999)
  expect(app.ringing()).toEqual([])
  await app.wait(1)
  expect(app.ringing()).toMatchObject([{ text: 'eggs', isLate: false }])
  expect(app.upcoming()).toEqual([])
  app.close()

  const again = openWith([], { dataDir: app.dataDir, now: MORNING + HOUR })
  expect(again.ringing()).toMatchObject([{ text: 'eggs', isLate: false }])
  again.answer('seen')
  expect(again.ringing()).toEqual([])
})

test('after days switched off, a daily reminder rings once, late, for the last time that it missed', () => {
  const app = openWith([TABLETS], { now: momentOf('2027-03-13T15:00') })
  expect(app.ringing().map((ring) => ringInWords(ring, 'en'))).toEqual([
    {
      title: 'Have you taken your tablets?',
      body: expect.stringMatching(/^This reminder is late. It was for Saturday 13 March, 10/),
    },
  ])
  expect(app.upcoming()).toEqual(['2027-03-14T10:00'])
})

test.each([
  ['2027-03-27T08:00', 23, '2027-03-29T08:00'],
  ['2027-10-30T08:00', 25, '2027-11-01T08:00'],
  ['2027-03-27T01:30', 24, '2027-03-29T01:30'],
  ['2027-10-30T01:30', 24, '2027-11-01T01:30'],
])('a daily reminder from %s keeps its time when the clocks change, and rings once', async (at, hours, next) => {
  const app = openWith([{ ...TABLETS, at }], { now: momentOf(at) })
  app.answer('taken')
  await app.wait(hours * HOUR - 1)
  expect(app.ringing()).toEqual([])
  await app.wait(1)
  await app.wait(HOUR)
  expect(app.ringing()).toMatchObject([{ isLate: false }])
  expect(app.upcoming()).toEqual([next])
})

test.each([
  ['snoozed', KARIN],
  ['notYet', TABLETS],
])('the answer %s, even pressed twice, brings it back once in ten minutes', async (answer, reminder) => {
  const app = openWith([reminder])
  const [{ id, text, kind }] = app.ringing()
  expect([app.answer(answer, id), app.answer(answer, id)]).toEqual([{ ok: true }, { ok: true }])
  await app.wait(9 * MINUTE)
  expect(app.ringing()).toEqual([])
  await app.wait(MINUTE)
  expect(app.ringing()).toMatchObject([{ text, kind, isLate: false }])
})

test('her first answer is kept with its time, and one that does not fit is refused', async () => {
  const app = openWith([TABLETS])
  await app.wait(5 * MINUTE)
  expect(app.answer('seen')).toEqual({ ok: false, refusal: 'invalid' })
  expect(app.answer('taken', 99)).toEqual({ ok: false, refusal: 'notFound' })
  app.answer('unsure', 1)
  app.answer('taken', 1)
  expect(app.stored()).toMatchObject([{ answer: 'unsure', answeredAt: '2027-03-10T10:05' }])
  expect(app.upcoming()).toEqual(['2027-03-11T10:00'])
})

test('old answers are let go, but never a reminder that has none', () => {
  const app = openWith([TABLETS, ...Array(305).fill(KARIN)])
  while (app.ringing()[0].kind === 'reminder') app.answer('seen')
  expect(app.stored()).toHaveLength(301)
  expect(app.ringing()).toMatchObject([{ text: TABLETS.text }])
})

test.each([
  ['en', 'Take my tablet with my tea.', 'Have you taken your tablet with your tea?'],
  ['en', 'eye drops', 'Have you taken this: “eye drops”?'],
  ['sv', 'ta mina tabletter mitt på dagen', 'Har du tagit dina tabletter mitt på dagen?'],
  ['sv', 'ta medicinen', 'Har du tagit medicinen?'],
])('in %s, "%s" is asked and never ordered', (language, text, title) => {
  const ring = { kind: 'checkIn', text, dueAt: TABLETS.at, rangAt: TABLETS.at }
  expect(ringInWords(ring, language).title).toBe(title)
})

test('whatever the sleeps and restarts, each reminder rings once and never early', async () => {
  const steps = fc.array(fc.record({ minutes: fc.nat(200), restarts: fc.boolean() }), { maxLength: 6 })
  const times = ['2027-03-10T10:30', '2027-03-10T12:00', '2027-03-10T16:45']
  const property = fc.asyncProperty(steps, async (drawn) => {
    let now = MORNING
    let app = openWith(times.map((at) => ({ ...KARIN, at })))
    for (const { minutes, restarts } of drawn) {
      now += minutes * MINUTE
      if (restarts) {
        app.close()
        app = openWith([], { dataDir: app.dataDir, now })
      } else await app.wait(minutes * MINUTE)
      expect(app.stored().map(({ dueAt }) => dueAt)).toEqual(times.filter((at) => momentOf(at) <= now))
    }
    app.close()
  })
  await fc.assert(property, { seed: 6, numRuns: 15 })
})
