import { expect, test } from 'vitest'
import { openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'
import { writeHistory } from '../support/history.ts'

const COUNT = 400

function withHistory() {
  const dataDir = temporaryFolder()
  writeHistory(dataDir, COUNT)
  return openTestApp({ dataDir, now: Date.now() })
}

const numbersOf = (app) => app.messages().map(({ text }) => Number(/\d+/.exec(text)))

test('paging reaches every message in both directions, and the window stays small', () => {
  const app = withHistory()
  for (const [direction, hasMore] of [
    ['earlier', 'hasEarlier'],
    ['later', 'hasLater'],
  ]) {
    const seen = new Set(numbersOf(app))
    while (app.state().transcript[hasMore]) {
      app.run('transcript.page', { direction })
      expect(app.messages().length).toBeLessThanOrEqual(90)
      for (const number of numbersOf(app)) seen.add(number)
    }
    expect(seen.size).toBe(COUNT)
  }
})

test('a jump to an old message brings it into the window, and the place survives a restart', () => {
  const first = withHistory()
  first.run('message.show', { messageId: 101 })
  first.run('transcript.read', { place: { messageId: 103, offset: -7 } })
  first.close()

  const { transcript } = openTestApp({ dataDir: first.dataDir, now: Date.now() }).state()
  expect(transcript.order).toContain(103)
  expect(transcript.scroll.place).toEqual({ messageId: 103, offset: -7 })
})
