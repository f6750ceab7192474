import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { described } from '../src/main/beats/describe.ts'
import { utteranceOf } from '../src/main/beats/utterance.ts'
import { catalogue } from '../src/main/inference/catalogue.ts'
import type { NewBeat } from '../src/main/storage/beats.ts'
import { DATABASE_FILE, openStore, type Store } from '../src/main/storage/store.ts'
import { summariseCard, summariseConversation } from '../src/main/summaries/keeping.ts'
import { keyPointsOf } from '../src/main/summaries/key-points.ts'
import { sortConversation } from '../src/main/summaries/topics/sorting.ts'
import { dateOf } from '../src/shared/local-time.ts'
import { exampleBeats, rareWords, type ExampleBeat } from './profile-talk.ts'
import { writeThings } from './profile-things.ts'

const MESSAGES = { ofConversation: 30, ofDay: 100_000 / 3650 }
const LAST_CONVERSATION_SHARE = 0.1
const [MINUTE, DAY] = [60_000, 86_400_000]

/** Copies a profile of `count` messages into `data`. It is made once a day, since it ends in today's conversation. */
export async function copyProfile(count: number, data: string): Promise<void> {
  const kept = join(tmpdir(), 'linden-profiles', `${dateOf(Date.now())}-${count}`)
  if (!existsSync(kept)) {
    const unfinished = `${kept}.part`
    rmSync(unfinished, { recursive: true, force: true })
    mkdirSync(unfinished, { recursive: true })
    const store = openStore(join(unfinished, DATABASE_FILE), { vectorModel: catalogue.embedding.id, now: Date.now })
    const examples = await exampleBeats()
    store.transaction(() => {
      writeConversations(store, examples, count)
      writeThings(store, examples, count)
    })
    store.close()
    renameSync(unfinished, kept)
  }
  cpSync(kept, data, { recursive: true })
}

/** At the pace of 100,000 messages in ten years. The last tenth is one conversation, which is still open. */
function writeConversations(store: Store, examples: ExampleBeat[], count: number): void {
  const writeBeat = beatWriter(store)
  let [written, next] = [0, 0]
  while (written < count) {
    const left = count - written
    const isLast = left <= count * LAST_CONVERSATION_SHARE + MESSAGES.ofConversation
    const [length, pace] = isLast ? [left, MINUTE / 60] : [MESSAGES.ofConversation, MINUTE]
    const start = Math.round(Date.now() - (isLast ? left * pace : (left / MESSAGES.ofDay) * DAY))
    const conversationId = store.conversations.add(start)
    let position = 0
    while (position < length) {
      const example = examples[next++ % examples.length] as ExampleBeat
      writeBeat(example, conversationId, position, start + position * pace)
      position += example.messages.length
    }
    summariseConversation(store, conversationId)
    sortConversation(store, conversationId)
    store.desk.change({ conversationId, stage: 3 })
    written += position
  }
}

/** What the product derives from an example is worked out the first time, and copied after that. */
function beatWriter(store: Store) {
  const rareWord = rareWords()
  const known = new Map<ExampleBeat, { beat: NewBeat; points: ReturnType<typeof keyPointsOf>; firstId: number }>()

  return (example: ExampleBeat, conversationId: number, startIndex: number, timestamp: number): void => {
    const { language, category } = example
    const messages = example.messages.map(({ role, content: text, vector }) => {
      const content = role === 'user' ? `${text} ${rareWord()}` : text
      const metadata = role === 'user' ? {} : { author: 'model' as const }
      const stored = store.messages.add({ conversationId, role, content, state: 'done', language, timestamp, metadata })
      if (vector) store.vectors.save(stored.id, vector)
      return { stored, vector }
    })
    const firstId = messages[0]?.stored.id ?? 0
    const place = { id: null, conversationId, startIndex, endIndex: startIndex + messages.length - 1, timestamp }

    const first = known.get(example)
    if (first) {
      const { id } = store.beats.save({ ...first.beat, ...place })
      const shift = firstId - first.firstId
      store.keyPoints.replace(
        id,
        first.points.map((point) => ({ ...point, messageId: point.messageId + shift })),
      )
      store.cards.save(id, timestamp, true)
      const { l1 = null, l2 = null, sourceHash = '' } = store.cards.summaryOf(first.beat.id ?? 0) ?? {}
      return store.cards.summarise(id, { l1, l2, sourceHash })
    }
    const utterances = messages.map(({ stored, vector }) => utteranceOf(stored, vector))
    const outline = { ...place, category, resumesId: null, parentId: null, metadata: { intent: null, confidence: 1 } }
    const beat = store.beats.save(described(outline, utterances))
    const points = keyPointsOf(utterances, beat.topic)
    store.keyPoints.replace(beat.id, points)
    store.cards.save(beat.id, timestamp, true)
    summariseCard(store, beat.id)
    known.set(example, { beat, points, firstId })
  }
}
