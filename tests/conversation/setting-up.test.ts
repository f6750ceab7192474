import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { startUpError } from '../../src/main/hosts/open-app.ts'
import { describe as describeThing } from '../../src/shared/describe-thing.ts'
import { withHelperNamed } from '../../src/shared/helper.ts'
import { catalogues } from '../../src/shared/messages/catalogues.ts'
import { guideMessages } from '../../src/shared/messages/guide.ts'
import { thingMessages } from '../../src/shared/messages/things.ts'
import { minutesLeft } from '../../src/shared/time-left.ts'
import { MINUTE, MORNING, openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'

const DAY = 24 * 60 * MINUTE
const HOME = { address: '12 Mill Lane, Ely', helperName: 'Karin', helperPhone: '07700 900123' }

function reopen(app, options = {}) {
  app.close()
  return openTestApp({ dataDir: app.dataDir, ...options })
}

describe('set-up', () => {
  test('opens on a new folder, comes back to its step after a restart, and stays away once it is over', () => {
    let app = openTestApp({ offersSetUp: true })
    expect(app.state().settings.setUpStep).toBe('language')
    app.run('settings.change', { setUpStep: 'tablets' })
    app = reopen(app, { offersSetUp: true })
    expect(app.state().settings.setUpStep).toBe('tablets')
    app.run('settings.change', { setUpStep: null })
    expect(reopen(app, { offersSetUp: true }).state().settings.setUpStep).toBeNull()
  })

  test.each([
    ['a conversation', (app) => app.say('Hello')],
    ['a setting', (app) => app.run('settings.change', { textSize: 150 })],
  ])('is never shown in a folder that holds %s', async (_what, use) => {
    const app = openTestApp()
    await use(app)
    expect(reopen(app, { offersSetUp: true }).state().settings.setUpStep).toBeUndefined()
  })

  test('the test reminder rings at once, and leaves none behind', () => {
    const app = openTestApp()
    app.run('rings.test', {})
    expect(app.state().rings).toMatchObject({ unanswered: { first: [{ isLate: false }] }, upcoming: { count: 0 } })
  })

  test.each(['en', 'sv'])('what the guide tells her to write works (%s)', async (language) => {
    const app = openTestApp({ settings: { language } })
    const [reminder, bigger] = guideMessages[language].points.flatMap(({ text }) => /[“”](.+)”/.exec(text)?.[1] ?? [])
    expect((await app.say(bigger)).offers).toContain('biggerText')
    await app.say(reminder)
    expect(app.state().questions).toMatchObject([{ tool: 'reminders' }])
  })

  test('the time left follows the rate so far, also for a download that was resumed', () => {
    const first = { at: 0, percent: 40 }
    expect(minutesLeft(first, { at: MINUTE, percent: 50 })).toBe(5)
    expect(minutesLeft(first, { at: 1000, percent: 50 })).toBeNull()
    expect(minutesLeft(first, { at: MINUTE, percent: 40 })).toBeNull()
  })
})

describe('her address and her helper', () => {
  test('are in the plain settings file, and in the answer to an emergency', async () => {
    const app = openTestApp()
    app.run('settings.change', HOME)
    expect(JSON.parse(readFileSync(join(app.dataDir, 'settings.json'), 'utf8'))).toEqual(HOME)
    expect((await app.say('I have chest pains')).notes).toEqual([
      'Your address, to read out: 12 Mill Lane, Ely',
      'After that, you can ring Karin on 07700 900123.',
    ])
    expect(app.run('settings.change', { helperPhone: 'ask Karin' })).toEqual({ ok: false, refusal: 'invalid' })
  })

  test.each(['en', 'sv'])('an error names the helper, whatever signs are in the name (%s)', (language) => {
    const { refusals, replies, models } = catalogues[language]
    for (const text of [refusals.notSaved, replies.noChat, models.problems.disk]) {
      expect(withHelperNamed(text, { ...HOME, language, helperName: 'K $& Co' })).toContain('K $& Co (07700 900123)')
      expect(withHelperNamed(text, { language })).toBe(text)
    }
  })

  test('a failure to start is told in the language that she chose, with her helper’s number', () => {
    const data = temporaryFolder()
    writeFileSync(join(data, 'settings.json'), JSON.stringify({ ...HOME, language: 'sv' }))
    expect(startUpError(new Error('EIO'), { data }).message).toContain('Visa det här för Karin (07700 900123): EIO')
  })

  test('what a helper adds is marked on its page, in Today and in answers, also after she has changed it', async () => {
    const app = openTestApp()
    const event = { title: 'Dentist', date: '2027-03-10', time: '15:00', isYearly: false, needsBooking: false }
    const contact = { name: 'Tom', relation: null, phone: '01632 960001', email: null, address: null }
    app.run('things.add', { kind: 'events', key: 'event', fields: { ...event, addedBy: 'Karin' } })
    app.run('things.add', { kind: 'contacts', key: 'contact', fields: { ...contact, addedBy: 'Karin' } })
    app.run('things.change', { kind: 'events', id: 1, fields: { time: '16:00' } })
    app.run('things.open', { kind: 'events' })

    const { open, today } = app.state().things
    const wording = { t: thingMessages.en, language: 'en', now: MORNING }
    expect(describeThing('events', open.events[0], wording).details).toContain('Added by Karin')
    expect(today).toMatchObject([{ time: '16:00', addedBy: 'Karin' }])
    expect((await app.say('What is in my diary today?')).text).toContain('Added by Karin')
    expect((await app.say('What is Tom’s phone number?')).text).toContain('Added by Karin')
  })
})

describe('starting at login', () => {
  test('shows what the system says, and is refused if the system ignored it', () => {
    const system = { login: 'off', obeys: false }
    const desktop = { login: () => system.login, startAtLogin: () => system.obeys && (system.login = 'on') }
    const app = openTestApp({ desktop })
    expect(app.run('login.change', { isOn: true })).toEqual({ ok: false, refusal: 'loginUnchanged' })
    expect(app.state().setUp.login).toBe('off')
    system.obeys = true
    expect(app.run('login.change', { isOn: true })).toEqual({ ok: true })
    expect(app.state().setUp.login).toBe('on')
  })
})

describe('the clock', () => {
  const doubted = (app) => app.state().setUp.doubtedDate

  test.each([
    ['before this release', new Date(2001, 0, 1).getTime(), '2001-01-01'],
    ['years ahead', new Date(2040, 0, 1).getTime(), '2040-01-01'],
    ['likely', MORNING, null],
  ])('is judged in a new folder: %s', (_when, now, date) => {
    expect(doubted(openTestApp({ now }))).toBe(date)
  })

  test('is doubted when it is earlier than her last message, until it has caught up', async () => {
    const before = openTestApp()
    await before.say('Hello')
    const app = reopen(before, { now: MORNING - 2 * DAY })
    await app.say('Hello again')
    expect(doubted(app)).toBe('2027-03-08')
    await app.wait(2 * DAY)
    expect(doubted(app)).toBeNull()
  })

  test('is believed once she has said that it is right, also after a restart', () => {
    const now = new Date(2040, 0, 1).getTime()
    const app = openTestApp({ now })
    app.run('clock.confirm', {})
    expect(doubted(app)).toBeNull()
    expect(doubted(reopen(app, { now: now + DAY }))).toBeNull()
  })
})
