import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { openStore } from '../../src/main/storage/store.ts'
import { temporaryFolder } from '../support/folders.ts'

function openTestStore() {
  const path = join(temporaryFolder(), 'linden.db')
  const store = openStore(path, { vectorModel: 'any', now: Date.now })
  onTestFinished(store.close)
  const talk = (count, words) =>
    store.transaction(() => {
      const conversationId = store.conversations.add(0)
      const message = { conversationId, role: 'user', state: 'done', language: 'en', timestamp: 0, metadata: {} }
      for (let index = 0; index < count; index++) store.messages.add({ ...message, content: `${words} ${index}` })
      return conversationId
    })
  function holds(word) {
    store.erasure.emptyLog()
    return word.test(readFileSync(path, 'latin1'))
  }
  return { ...store, talk, holds }
}

test('a long conversation that she deletes leaves no word on the disk, and nor does a short one after it', () => {
  const store = openTestStore()
  const [long, short] = [store.talk(2000, 'Zebedee rang'), store.talk(3, 'Quentin wrote'), store.talk(3, 'Ursula came')]
  store.conversations.remove([long])
  expect(store.holds(/zebede/i)).toBe(false)
  expect(store.holds(/quentin/)).toBe(true)
  store.conversations.remove([short])
  expect(store.holds(/quentin/i)).toBe(false)
  expect(store.holds(/ursula/)).toBe(true)
})

test('of past events, only the yearly ones are read for the Today panel', () => {
  const { things, currentThings } = openTestStore()
  const put = (title, date, isYearly) => things.events.put({ title, date, isYearly, time: null, needsBooking: false })
  put('Birthday', '1945-05-08', true)
  put('Dentist', '2027-03-09', false)
  put('Concert', '2027-03-10', false)
  expect(currentThings.eventsFrom('2027-03-10').map(({ title }) => title)).toEqual(['Birthday', 'Concert'])
})
