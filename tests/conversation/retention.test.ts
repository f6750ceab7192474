import { expect, test } from 'vitest'
import { MINUTE, MORNING, openTestApp } from '../support/app.ts'

const DAY = 24 * 60 * MINUTE
const policy = { keepConversationsDays: 30 }
const hers = (app) => app.query("SELECT content FROM messages WHERE role = 'user'").map(({ content }) => content)

async function folderWith(count) {
  const app = openTestApp()
  await app.say('Put milk on the shopping list')
  for (let index = 1; index < count; index++) {
    app.run('conversation.start', {})
    await app.say(`We had ${index} hens on the farm`)
  }
  app.close()
  return app.dataDir
}

test('conversations past their time are erased at opening, and saved things stay', async () => {
  const app = openTestApp({ dataDir: await folderWith(7), now: MORNING + 31 * DAY, policy })
  await app.wait(0)
  expect([hers(app), app.cards(), app.errors]).toEqual([[], [], []])
  expect(app.query('SELECT id FROM items')).toHaveLength(1)
})

test('left running, Linden erases a conversation on the day after its last', async () => {
  const app = openTestApp({ dataDir: await folderWith(1), now: MORNING + 30 * DAY, policy })
  await app.say('The roses are out')
  expect(hers(app)).toHaveLength(2)
  await app.wait(DAY)
  expect(hers(app)).toEqual(['The roses are out'])
})

test('nothing is erased without a limit, or by a clock that is doubted', async () => {
  const dataDir = await folderWith(1)
  openTestApp({ dataDir, now: MORNING + 400 * DAY }).close()
  const app = openTestApp({ dataDir, now: MORNING + 400 * DAY, policy })
  await app.wait(DAY)
  expect(hers(app)).toHaveLength(1)

  app.run('clock.confirm', {})
  await app.wait(60 * MINUTE)
  expect(hers(app)).toEqual([])
})
