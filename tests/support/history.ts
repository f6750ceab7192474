import { join } from 'node:path'
import { createTracker } from '../../src/main/beats/tracker.ts'
import { catalogue } from '../../src/main/inference/catalogue.ts'
import { openStore } from '../../src/main/storage/store.ts'
import { read } from '../../src/main/understanding/reading.ts'

/** Earlier messages get no beats, which take some milliseconds each to find. */
const MOST_TRACKED = 400

/** Fills a data folder with a long conversation whose messages are numbered from 0. */
export function writeHistory(dataDir, count) {
  const now = () => Date.now() - 1000
  const store = openStore(join(dataDir, 'linden.db'), { vectorModel: catalogue.embedding.id, now })
  const tracker = createTracker({ store, now, read, sensitivity: () => 'normal' })
  const { conversationId } = store.desk.read()
  store.transaction(() => {
    for (let index = 0; index < count; index++) {
      const role = index % 2 === 0 ? 'user' : 'assistant'
      const content = `Line ${index} is about the garden. ${'The roses did well that year. '.repeat(index % 4)}`
      const metadata = role === 'user' ? {} : { author: 'model' }
      const message = store.messages.add({
        conversationId,
        role,
        state: 'done',
        language: 'en',
        timestamp: now(),
        content,
        metadata,
      })
      if (index < count - MOST_TRACKED) continue
      tracker.add(message)
      if (role === 'assistant') tracker.settle(conversationId)
    }
  })
  store.close()
}
