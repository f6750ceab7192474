import { hash } from 'node:crypto'
import type { Fields, Kind } from '../../shared/things.ts'
import type { Things } from '../exchange/incoming.ts'
import type { Transcript } from '../exchange/transcript.ts'
import { unseenThings } from '../exchange/unseen-things.ts'
import type { Store } from '../storage/store.ts'
import type { Shelves } from '../storage/things.ts'
import type { Core } from './core.ts'
import { replay } from './replay.ts'

export interface ImportCounts {
  added: { conversations: number; messages: number; things: number }
  /** What was there already, and messages that were empty or not said by either side. */
  skipped: { messages: number; things: number }
}

export interface ImportOptions {
  /** The saved things of each file. */
  things?: Things[]
  /** Only counts, and stores nothing. */
  isPreview?: boolean
  onProgress?: (share: number) => void
}

const BATCH = 8

/** What a crash left of an import was never shown, and goes. */
export function discardUnfinishedImport(store: Store): void {
  store.conversations.remove(store.conversations.hidden())
}

/** Everything is added, or nothing. Transcripts are hidden until the last is in. */
export async function importTranscripts(
  core: Core,
  transcripts: Transcript[],
  { things = [], isPreview, onProgress }: ImportOptions = {},
): Promise<ImportCounts> {
  const { store, tracker, models, settings, clock } = core
  const total = transcripts.reduce((sum, { messages }) => sum + messages.length, 0)
  const added = { conversations: 0, messages: 0, things: 0 }
  const previewed = new Set<string>()
  const isSeen = (key: string) => previewed.has(key) || store.conversations.hasSource(key)
  let passed = 0

  try {
    for (const transcript of transcripts) {
      const { messages, sourceKey } = unseenPart(transcript, isSeen)
      passed += transcript.messages.length - messages.length
      if (messages.length === 0) continue
      added.conversations++
      if (isPreview) {
        previewed.add(sourceKey)
        added.messages += messages.length
        continue
      }
      const time = messages.find(({ timestamp }) => timestamp)?.timestamp ?? clock.now()
      const conversationId = store.conversations.addHidden(time, sourceKey)
      const onAdded = (count: number) => {
        added.messages += count
        onProgress?.((passed + added.messages) / total)
      }
      await replay(
        { store, tracker, embedder: models.embedder },
        { conversationId, messages, language: settings.read().language, time, batchSize: BATCH, onAdded },
      )
      store.transaction(() => {
        tracker.close(conversationId)
        for (const name of new Set(messages.flatMap(({ speaker }) => speaker || [])))
          store.conversations.addSpeaker(conversationId, name)
      })
    }
    store.transaction(() => {
      const unseen = unseenThings(store.things, things)
      added.things = unseen.length
      if (isPreview) return
      for (const { kind, fields } of unseen) put(store.things, kind, fields)
      store.conversations.revealHidden()
    })
  } finally {
    if (!isPreview) discardUnfinishedImport(store)
  }
  const offered = things.flatMap((file) => Object.values(file).flat()).length
  return { added, skipped: { messages: passed, things: offered - added.things } }
}

function put<Of extends Kind>(shelves: Shelves, kind: Of, fields: Fields<Of>): void {
  shelves[kind].put(fields)
}

/** Each message has a key made from all before it. So a transcript that has grown since it was imported gives only its new end. */
function unseenPart({ id, messages: all }: Transcript, isSeen: (key: string) => boolean) {
  const messages = all.filter(({ role, content }) => (role === 'user' || role === 'assistant') && content.trim())
  let sourceKey = String(id ?? '')
  const keys = messages.map(
    ({ role, content, timestamp }) =>
      (sourceKey = hash('sha256', JSON.stringify([sourceKey, role, content, timestamp]))),
  )
  return { sourceKey, messages: messages.slice(keys.findLastIndex(isSeen) + 1) }
}
