import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { followRings } from '../../src/shared/ring-alerts.ts'
import { MINUTE, MORNING, openTestApp } from '../support/app.ts'
import { filesHolding } from '../support/traces.ts'
import { ask, PASSWORD, putLockOn, tracesOf } from '../support/household.ts'

const MARKER = 'quokkaberry'
const shows = (app, word) => JSON.stringify(app.state()).includes(word)
const ringing = (app) => app.state().rings.unanswered.first
const choose = (app, name) =>
  ask(
    app,
    'person.choose',
    app.state().access.people.find((one) => one.name === name),
  )

async function karinAndSven() {
  const app = openTestApp()
  await app.say(`Remind me every day at 11 am to water the ${MARKER}`, 'yes')
  await ask(app, 'person.rename', { name: 'Karin' })
  await ask(app, 'person.add', { name: 'Sven' })
  await app.say('Put herring on the shopping list')
  return app
}

test('Hide screen takes everything of hers out of the window, and brings it back with her draft', async () => {
  const app = openTestApp()
  await app.say(`Put ${MARKER} jam on the shopping list`)
  app.run('draft.save', { text: 'And also' })
  app.run('screen.left', {})
  expect(app.state().closed).toBe(null)
  app.run('screen.hide', {})
  expect([shows(app, MARKER), shows(app, 'And also')]).toEqual([false, false])
  await ask(app, 'screen.show')
  expect([shows(app, MARKER), app.state().draft]).toEqual([true, 'And also'])
})

test('each person has their own conversations and settings, and Linden starts by asking who it is', async () => {
  const first = await karinAndSven()
  first.run('settings.change', { textSize: 200 })
  expect(shows(first, MARKER)).toBe(false)
  expect((await first.search(MARKER, 5)).messages).toEqual([])
  expect((await ask(first, 'person.add', { name: 'karin' })).outcome).toEqual({ problem: 'nameTaken' })
  first.close()

  const app = openTestApp({ dataDir: first.dataDir })
  expect(app.state()).toMatchObject({ closed: 'hidden', access: { people: [{ name: 'Karin' }, { name: 'Sven' }] } })
  await choose(app, 'Karin')
  expect([shows(app, MARKER), shows(app, 'herring'), app.state().settings.textSize]).toEqual([true, false, 100])
  await choose(app, 'Sven')
  expect([shows(app, MARKER), shows(app, 'herring'), app.state().settings.textSize]).toEqual([false, true, 200])
})

test('her reminder rings in his profile, each day and without its words, and waits for her with them', async () => {
  const app = await karinAndSven()
  const alerts = []
  const follow = followRings((words) => (alerts.push(words), () => undefined))
  app.subscribe(() => follow(app.state()))
  await app.wait(58 * MINUTE)
  expect(ringing(app)).toEqual([])
  await app.wait(2 * MINUTE)
  expect(ringing(app)).toMatchObject([{ kind: 'sealed', text: 'Karin', dueAt: '2027-03-10T11:00' }])
  app.run('ring.answer', { ringId: ringing(app)[0].id, answer: 'seen' })
  await app.wait(60 * MINUTE)
  expect(ringing(app)).toEqual([])
  await app.wait(23 * 60 * MINUTE)
  expect(alerts.map(({ title }) => title)).toEqual(['A reminder for Karin', 'A reminder for Karin'])
  expect(shows(app, MARKER)).toBe(false)

  await choose(app, 'Karin')
  expect(ringing(app)).toMatchObject([{ text: `water the ${MARKER}`, dueAt: '2027-03-11T11:00' }])
  expect(JSON.stringify(alerts)).not.toContain(MARKER)
})

test('a reminder rings while Linden is locked, also after a restart', async () => {
  const first = openTestApp()
  await first.say(`Remind me at 11 am to water the ${MARKER}`, 'yes')
  await putLockOn(first)
  first.close()
  const app = openTestApp({ dataDir: first.dataDir, now: MORNING + 30 * MINUTE })
  expect(app.state().rings.upcoming.count).toBe(1)
  await app.wait(30 * MINUTE)
  expect([ringing(app), shows(app, MARKER)]).toMatchObject([[{ kind: 'sealed', text: '' }], false])
  await ask(app, 'screen.show', { secret: PASSWORD })
  expect(ringing(app)).toMatchObject([{ kind: 'reminder', text: `water the ${MARKER}` }])
})

test('deleting everything leaves no byte of her, and does not touch him or a file that is not Linden’s', async () => {
  const app = await karinAndSven()
  await choose(app, 'Karin')
  await app.backups.copyTo(app.dataDir)
  await app.wait(2 * MINUTE)
  writeFileSync(join(app.dataDir, 'notes.txt'), 'Someone else’s shopping')
  const { people, outcome } = await ask(app, 'person.erase', app.state().access.person)

  expect([people.map(({ name }) => name), outcome]).toEqual([['Sven'], { done: 'erased' }])
  for (const word of [MARKER, 'karin']) expect(tracesOf(word, app)).toEqual([])
  expect(filesHolding(app.dataDir, 'someone else')).toHaveLength(1)
  await app.wait(120 * MINUTE)
  expect(ringing(app)).toEqual([])
  await ask(app, 'screen.show')
  expect(shows(app, 'herring')).toBe(true)
  expect(app.errors).toEqual([])
})

test('after deleting everything, someone who was alone starts at set-up, in writing that she can read', async () => {
  const app = openTestApp()
  app.run('settings.change', { textSize: 175, address: '4 Elm Road' })
  await app.say(`Put ${MARKER} jam on the shopping list`)
  await putLockOn(app)
  await app.wait(2 * MINUTE)
  await ask(app, 'person.erase', app.state().access.person)
  await ask(app, 'screen.show')
  expect(app.state()).toMatchObject({ closed: null, settings: { textSize: 175, setUpStep: 'language' } })
  expect([shows(app, MARKER), shows(app, 'Elm Road'), app.state().access.person.hasLock]).toEqual([false, false, false])
})
