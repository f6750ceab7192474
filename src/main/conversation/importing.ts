import { hash } from 'node:crypto'
import type { Fields, Kind } from '../../shared/things.ts'
import type { Archive } from '../exchange/archive/format.ts'
import type { Things, TranscriptStream } from '../exchange/incoming.ts'
import { createPace } from '../exchange/pace.ts'
import type { Transcript } from '../exchange/transcript.ts'
import { unseenThings } from '../exchange/unseen-things.ts'
import type { Store } from '../storage/store.ts'
import type { Shelves } from '../storage/things.ts'
import type { Core } from './core.ts'
import { replay } from './replay.ts'
import { addUnsetPreferences, unarchive } from './unarchiving.ts'

export interface ImportCounts {
  added: { conversations: number; messages: number; things: number }
  /** What was there already, and messages that were empty or not said by either side. */
  skipped: { messages: number; things: number }
}

export interface ImportOptions {
  /** The saved things of each file. */
  things?: Things[]
  streams?: TranscriptStream[]
  /** Linden's own exports. Their saved things come with the other files'. */
  archives?: Archive[]
  /** Only counts, and stores nothing. */
  isPreview?: boolean
  onProgress?: (share: number) => void
  /** Stops it, and what it had stored goes. */
  signal?: AbortSignal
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
  { things = [], streams = [], archives = [], isPreview, onProgress, signal }: ImportOptions = {},
): Promise<ImportCounts> {
  const { store, tracker, models, settings, clock } = core
  const total = [...transcripts, ...archives.flatMap(({ conversations }) => conversations)]
    .map(({ messages }) => messages.length)
    .concat(streams.map(({ messageCount }) => messageCount))
    .reduce((sum, count) => sum + count, 0)
  const added = { conversations: 0, messages: 0, things: 0 }
  const previewed = new Set<string>()
  const isSeen = (key: string) => previewed.has(key) || store.conversations.hasSource(key)
  const pace = createPace(signal)
  let passed = 0

  function onAdded(count: number): Promise<void> {
    added.messages += count
    onProgress?.((passed + added.messages) / total)
    return pace()
  }

  function onConversation(seen: number, isNew: boolean): Promise<void> {
    passed += seen
    if (isNew) added.conversations++
    return pace()
  }

  try {
    for (const archive of archives) await unarchive(core, archive, { isPreview, onConversation, onAdded })
    for await (const transcript of inTurn([transcripts, ...streams])) {
      const { messages, sourceKey } = unseenPart(transcript, isSeen)
      await onConversation(transcript.messages.length - messages.length, messages.length > 0)
      if (messages.length === 0) continue
      if (isPreview) {
        previewed.add(sourceKey)
        added.messages += messages.length
        continue
      }
      const time = messages.find(({ timestamp }) => timestamp)?.timestamp ?? clock.now()
      const conversationId = store.conversations.addHidden(time, sourceKey)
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
    await pace()
    store.transaction(() => {
      const unseen = unseenThings(store.things, things)
      added.things = unseen.length
      if (isPreview) return
      for (const { kind, fields } of unseen) put(store.things, kind, fields)
      for (const archive of archives) addUnsetPreferences(store, archive)
      store.conversations.revealHidden()
    })
  } finally {
    if (!isPreview) discardUnfinishedImport(store)
  }
  const offered = things.flatMap((file) => Object.values(file).flat()).length
  return { added, skipped: { messages: passed, things: offered - added.things } }
}

async function* inTurn(sources: (Transcript[] | TranscriptStream)[]): AsyncGenerator<Transcript> {
  for (const source of sources) yield* source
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
