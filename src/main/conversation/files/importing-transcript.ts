import { createTracker } from '../../beats/tracker.ts'
import type { Transcript } from '../../exchange/transcript.ts'
import { unseenPart, type UnseenPart } from '../../exchange/unseen-transcript.ts'
import { summariseConversation } from '../../summaries/keeping.ts'
import type { Reader } from '../../understanding/reader.ts'
import type { Reading } from '../../understanding/reading.ts'
import type { Core } from '../core.ts'
import { storeInBatches, type ImportSteps } from './import-steps.ts'
import { createFeed } from './replay.ts'

/** Returns what stores, hidden, the part of a transcript that is not here yet. */
export function transcriptImporter(core: Core, steps: ImportSteps): (transcript: Transcript) => Promise<void> {
  const { store, settings, clock } = core
  const sensitivity = () => settings.read().sensitivity
  const tracker = createTracker({ store, now: clock.now, sensitivity, read: keepingLast(core.read), isUnseen: true })
  const previewed = new Set<string>()

  async function addConversation({ messages, sourceKey, grown }: UnseenPart): Promise<void> {
    const time = messages.find(({ timestamp }) => timestamp)?.timestamp ?? clock.now()
    const conversationId = store.unsynced(() => {
      const id = store.conversations.addHidden(time, sourceKey)
      for (const name of new Set(messages.flatMap(({ speaker }) => speaker || [])))
        store.conversations.addSpeaker(id, name)
      return id
    })
    const add = createFeed({ store, tracker }, { conversationId, messages, language: settings.read().language, time })
    await storeInBatches(core, messages, { textOf: ({ content }) => content, add }, steps)
    for (const beat of store.beats.covering(conversationId, 0, Infinity)) {
      store.unsynced(() => core.tracker.finish(beat))
      await steps.pace()
    }
    store.unsynced(() => summariseConversation(store, conversationId))
    if (!grown) return
    steps.atEnd(() => {
      if (store.archiving.join(conversationId, grown.conversationId, grown.messageIds.length))
        summariseConversation(store, grown.conversationId)
    })
  }

  return async (transcript) => {
    const unseen = unseenPart(store, transcript, previewed)
    const { length } = unseen.messages
    await steps.onConversation(transcript.messages.length - length, length > 0 && !unseen.grown)
    if (length === 0) return
    if (!steps.isPreview) return addConversation(unseen)
    previewed.add(unseen.sourceKey)
    await steps.onAdded(length)
  }
}

/** Each message is judged twice running, and reading it is the dearest part. */
function keepingLast(read: Reader): Reader {
  let last: { text: string; reading: Reading } | undefined
  return (text, vector) => {
    if (last?.text !== text) last = { text, reading: read(text, vector) }
    return last.reading
  }
}
