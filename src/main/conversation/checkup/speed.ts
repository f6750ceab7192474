import type { Finding } from '../../../shared/checkup-view.ts'
import { wordsOf } from '../../language/text.ts'
import { readQuery } from '../../memory/search/query.ts'
import { finderInThread } from '../../memory/search/thread.ts'
import { LATEST_FORMAT } from '../../storage/migrate.ts'
import type { Examined } from './examined.ts'
import { finding } from './finding.ts'
import { ask, inTime } from './models.ts'

/** Beyond these she would notice the wait, or read faster than it is written. */
const SLOW = { firstWordMs: 5000, wordsPerSecond: 2, searchMs: 1000 }
const TIMED = { request: 'Describe a garden in spring.', tokens: 32 }
const QUERIES = { en: ['letter', 'when is the doctor coming'], sv: ['brev', 'när kommer doktorn'] }

/** The known question has loaded the model by now. */
export async function timeChat(examined: Examined, chatCheck: Finding | undefined): Promise<Finding> {
  const chat = examined.models.chat()
  const pieces = chat && chatCheck?.grade !== 'notWorking' ? await ask(examined, chat, TIMED.request, TIMED.tokens) : []
  const [first, ...rest] = pieces
  const last = rest.at(-1)
  if (!first || !last) return finding('notChecked', (t) => t.speed.needsChat)
  const words = wordsOf(rest.map(({ text }) => text).join('')).length
  const firstWordMs = Math.round(first.ms)
  const wordsPerSecond = Math.round((10_000 * words) / (last.ms - first.ms)) / 10
  const isSlow = firstWordMs > SLOW.firstWordMs || wordsPerSecond < SLOW.wordsPerSecond
  return finding(
    isSlow ? 'worthALook' : 'good',
    (t) => [...t.speed.chat(firstWordMs / 1000, wordsPerSecond), isSlow ? t.speed.slow : ''],
    { firstWordMs, wordsPerSecond },
  )
}

export async function timeSearch(examined: Examined, databaseCheck: Finding | undefined): Promise<Finding> {
  const { database, models, clock, language } = examined
  if (typeof database === 'string' || databaseCheck?.figures.format !== LATEST_FORMAT)
    return finding('notChecked', (t) => t.speed.needsDatabase)
  const finder = finderInThread(database)
  let ms = 0
  try {
    // The last is the one that counts, since the first also starts the thread.
    for (const text of QUERIES[language]) {
      const [started, now] = [performance.now(), clock.now()]
      const query = readQuery(text, { language, now, isSpeaker: () => false })
      await finder.search({ query, vector: await inTime(models.embedder.embed(text)), now, before: Infinity }, 10)
      ms = Math.ceil(performance.now() - started)
    }
  } finally {
    await finder.close()
  }
  const isSlow = ms > SLOW.searchMs
  return finding(isSlow ? 'worthALook' : 'good', (t) => [...t.speed.search(ms), isSlow ? t.speed.slow : ''], { ms })
}
