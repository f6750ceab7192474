import { expect, test } from 'vitest'
import { openTestApp } from '../support/app.ts'

async function withReminder() {
  const app = openTestApp()
  await app.say('Remind me to ring the plumber tomorrow at 9am', 'yes')
  return app
}

test('news that a saved errand is not needed offers to remove it, and waits for her yes', async () => {
  const app = await withReminder()
  await app.say('The tap has stopped dripping, no need to ring the plumber now')
  expect(app.query('SELECT * FROM reminders')).toHaveLength(1)
  await app.say('yes')
  expect(app.query('SELECT * FROM reminders')).toEqual([])
})

test('a question that sounds like chat is answered from the diary', async () => {
  const app = openTestApp({ settings: { language: 'sv', country: 'SE' } })
  await app.say('Skriv in frissan i kalendern den 18 mars klockan 11', 'ja', 'nej')
  expect((await app.say('när ska jag klippa mig')).text).toContain('torsdag 18 mars')
})

test.each(['What does a plumber earn these days?', 'My father was a plumber all his life'])(
  '"%s" stays a chat, though it names something saved',
  async (text) => {
    const app = await withReminder()
    expect((await app.say(text)).category).toBe('regular')
  },
)
