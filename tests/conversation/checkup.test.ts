import { expect, test, vi } from 'vitest'
import { reportText } from '../../src/shared/checkup-report.ts'
import { openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'
import { putLockOn } from '../support/household.ts'

function setUp({ models = {}, ...options } = {}) {
  const app = openTestApp({
    ...options,
    models: {
      folder: temporaryFolder(),
      verify: async () => [{ id: 'whisper-base', state: 'sound', damaged: [] }],
      speech: { status: () => ({ phase: 'ready' }), load: async () => undefined, release: () => undefined },
      ...models,
    },
  })
  app.chat.title = () => 'Paris is the capital.'
  async function report() {
    await vi.waitUntil(() => app.state().checkup.running === null, { timeout: 20_000, interval: 10 })
    return app.state().checkup
  }
  return { app, report, check: () => (app.run('checkup.start', {}), report()) }
}

test('a locked profile is checked with its own key, and its conversation is left as it was', async () => {
  const { app, check } = setUp({ policy: { requireLock: true, keepConversationsDays: 30 } })
  await putLockOn(app)
  await app.say('My neighbour Wilhelmina grows dahlias')
  await app.wait(60_000)
  const before = [app.messages(), app.chat.prompts.length]

  const { findings } = await check()
  expect(findings.database).toMatchObject({ grade: 'good', figures: { messages: 2, things: 0 } })
  expect(findings.backup).toMatchObject({ grade: 'good', figures: { days: 0 } })
  expect([findings.chat.grade, findings.searchSpeed.figures.ms > 0]).toEqual(['good', true])
  expect(findings.policy.says.en).toContain('kept for 30 days')
  expect([app.messages(), app.chat.prompts.length]).toEqual(before)
  expect(app.errors).toEqual([])
})

test('her message is answered in the middle of a check, which then asks its question afresh', async () => {
  const { app, report } = setUp()
  app.chat.title = null
  const generate = vi.spyOn(app.chat, 'generate')
  app.run('checkup.start', {})
  await vi.waitUntil(() => generate.mock.calls.length > 0)
  const [[, signal]] = generate.mock.calls

  expect(await app.say('What a lovely morning it is')).toMatchObject({ text: 'That is worth knowing about.' })
  expect([signal.aborted, app.state().checkup.running]).toEqual([true, 'chat'])
  app.chat.title = () => 'Paris is the capital.'
  await app.wait(2000)
  expect((await report()).findings.chat.grade).toBe('good')
})

test('a model that talks nonsense is not working, and is not timed', async () => {
  const { app, check } = setUp()
  app.chat.title = () => 'GGGG GGGG'
  const { findings } = await check()
  expect([findings.chat.grade, findings.chatSpeed.grade]).toEqual(['notWorking', 'notChecked'])
})

test('a failure that names her is told by its code alone, and the other checks go on', async () => {
  const failure = Object.assign(new Error('Cannot read /home/wilhelmina/models'), { code: 'EACCES' })
  const { check } = setUp({ models: { verify: () => Promise.reject(failure) } })
  const report = await check()
  expect(reportText(report, 'sv')).toContain('(EACCES)')
  expect(JSON.stringify(report)).not.toContain('wilhelmina')
  expect(report.findings.dataDisk.grade).toBe('good')
})

test('the sound is not checked until she has answered, and a new check asks again', async () => {
  const { app, check } = setUp()
  const grades = () => ['chime', 'voice', 'microphone'].map((one) => app.state().checkup.findings[one].grade)
  await check()
  app.run('checkup.sound', { voice: false, microphone: true })
  expect(grades()).toEqual(['notChecked', 'worthALook', 'good'])
  app.run('checkup.sound', { chime: false })
  expect(grades()).toEqual(['notWorking', 'worthALook', 'good'])
  await check()
  expect(grades()[0]).toBe('notChecked')
})

test('hiding the screen ends a check without a failure', async () => {
  const { app } = setUp()
  app.chat.title = null
  app.run('checkup.start', {})
  await vi.waitUntil(() => app.state().checkup.running === 'chat')
  app.run('screen.hide', {})
  await app.wait(2000)
  expect([app.state().checkup, app.errors]).toEqual([null, []])
})
