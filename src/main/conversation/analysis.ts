import type { Settings } from '../../shared/settings.ts'
import { createTracker } from '../beats/tracker.ts'
import type { Transcript } from '../exchange/transcript.ts'
import type { Embedder } from '../inference/embedding/embedder.ts'
import { IN_MEMORY } from '../storage/database.ts'
import { openStore } from '../storage/store.ts'
import { read } from '../understanding/reading.ts'
import { replay } from './replay.ts'

interface Options extends Pick<Settings, 'language' | 'sensitivity'> {
  embedder: Embedder
  /** Takes the replies for Linden's own, as in a live conversation, where they give no hindsight. */
  isLive?: boolean
  /** Told how long each message took, embedding included. */
  onTime?: (ms: number) => void
}

/** Feeds a transcript, a message at a time, through the live beat code, on a database that is then thrown away. */
export async function analyse(
  messages: Transcript['messages'],
  { embedder, language, sensitivity, isLive, onTime }: Options,
) {
  const time = messages.find((message) => message.timestamp)?.timestamp ?? 0
  const store = openStore(IN_MEMORY, { vectorModel: embedder.id, now: () => time })
  try {
    const tracker = createTracker({ store, now: () => time, sensitivity: () => sensitivity, read })
    const { conversationId } = store.desk.read()
    let last = performance.now()
    function onAdded(): void {
      onTime?.(performance.now() - last)
      last = performance.now()
    }
    await replay({ store, tracker, embedder }, { conversationId, messages, language, time, isLive, onAdded })

    const beats = store.beats.covering(conversationId, 0, messages.length)
    const indexOf = (id: number | null) => (id === null ? null : beats.findIndex((beat) => beat.id === id))
    return beats.map(
      ({ id, startIndex, endIndex, category, beatType, beatStatus, topic, resumesId, parentId, metadata }) => ({
        startIndex,
        endIndex,
        category,
        beatType,
        beatStatus,
        title: topic,
        keyPoints: store.keyPoints.ofBeat(id).map(({ text }) => text),
        resumes: indexOf(resumesId),
        parent: indexOf(parentId),
        dominantMove: metadata.dominantMove,
        coordinationLevel: metadata.coordinationLevel,
        confidence: Math.round(metadata.confidence * 100) / 100,
      }),
    )
  } finally {
    store.close()
  }
}
