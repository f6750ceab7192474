import { hash } from 'node:crypto'
import type { Transcript } from '../exchange/transcript.ts'
import type { Store } from '../storage/store.ts'
import type { Core } from './core.ts'
import { replay } from './replay.ts'

export interface ImportCounts {
  added: { conversations: number; messages: number }
  /** Messages that were there already, were empty, or were not said by either side. */
  skipped: { messages: number }
}

const BATCH = 8

/** What a crash left of an import was never shown, and goes. */
export function discardUnfinishedImport(store: Store): void {
  store.conversations.remove(store.conversations.hidden())
}

/** All of the transcripts are added, or none. They are hidden until the last is in. */
export async function importTranscripts(
  core: Core,
  transcripts: Transcript[],
  onProgress?: (share: number) => void,
): Promise<ImportCounts> {
  const { store, tracker, models, settings, clock } = core
  const total = transcripts.reduce((sum, { messages }) => sum + messages.length, 0)
  const added = { conversations: 0, messages: 0 }
  let passed = 0

  try {
    for (const transcript of transcripts) {
      const { messages, sourceKey } = unseenPart(store, transcript)
      passed += transcript.messages.length - messages.length
      if (messages.length === 0) continue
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
      added.conversations++
    }
    store.conversations.revealHidden()
  } finally {
    discardUnfinishedImport(store)
  }
  return { added, skipped: { messages: passed } }
}

/** Each message has a key made from all before it. So a transcript that has grown since it was imported gives only its new end. */
function unseenPart(store: Store, { id, messages: all }: Transcript) {
  const messages = all.filter(({ role, content }) => (role === 'user' || role === 'assistant') && content.trim())
  let sourceKey = String(id ?? '')
  const keys = messages.map(
    ({ role, content, timestamp }) =>
      (sourceKey = hash('sha256', JSON.stringify([sourceKey, role, content, timestamp]))),
  )
  return { sourceKey, messages: messages.slice(keys.findLastIndex(store.conversations.hasSource) + 1) }
}
