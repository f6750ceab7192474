import type { Settings } from '../../../shared/settings.ts'
import { createTracker } from '../../beats/tracker.ts'
import type { Transcript } from '../../exchange/transcript.ts'
import type { Embedder } from '../../inference/embedding/embedder.ts'
import type { Beat } from '../../storage/beats.ts'
import { IN_MEMORY } from '../../storage/database.ts'
import { openStore, type Store } from '../../storage/store.ts'
import { instantLevels } from '../../summaries/beat-levels.ts'
import { instantOverview } from '../../summaries/conversation-levels.ts'
import { beatSource, conversationSource } from '../../summaries/sources.ts'
import { read } from '../../understanding/reading.ts'
import { createFeed } from './replay.ts'
import { modelLevels, modelOverview, type Summariser } from '../idle/summarising.ts'

interface Options extends Pick<Settings, 'language' | 'sensitivity'> {
  embedder: Embedder
  /** Takes the replies for Linden's own, as in a live conversation, where they give no hindsight. */
  isLive?: boolean
  /** Told how long each message took, embedding included. */
  onTime?: (ms: number) => void
}

/** Feeds a transcript, a message at a time, through the live beat code, on a database that is then thrown away. */
async function replayed<Result>(
  messages: Transcript['messages'],
  { embedder, language, sensitivity, isLive, onTime }: Options,
  readOut: (store: Store, beats: Beat[]) => Result | Promise<Result>,
): Promise<Result> {
  const time = messages.find((message) => message.timestamp)?.timestamp ?? 0
  const store = openStore(IN_MEMORY, { vectorModel: embedder.id, now: () => time })
  try {
    const tracker = createTracker({ store, now: () => time, sensitivity: () => sensitivity, read })
    const { conversationId } = store.desk.read()
    const feed = createFeed({ store, tracker }, { conversationId, messages, language, time, isLive })
    for (const message of messages) {
      const start = performance.now()
      const vector = await embedder.embed(message.content)
      store.transaction(() => feed(message, vector))
      onTime?.(performance.now() - start)
    }

    return await readOut(store, store.beats.covering(conversationId, 0, messages.length))
  } finally {
    store.close()
  }
}

function outlines(store: Store, beats: Beat[]) {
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
}

export const analyse = (messages: Transcript['messages'], options: Options) => replayed(messages, options, outlines)

/** With the summaries as they would stand after idle work. What is private has empty ones. */
export function analyseWithSummaries(
  messages: Transcript['messages'],
  options: Options,
  summariser: Summariser | null,
) {
  return replayed(messages, options, async (store, beats) => {
    const summarised = []
    for (const [index, outline] of outlines(store, beats).entries()) {
      const source = beatSource(store, beats[index] as Beat)
      const instant = source.utterances.length > 0 ? instantLevels(source) : { l1: '', l2: '' }
      const model = summariser && (await modelLevels(summariser, source, true))
      summarised.push({
        ...outline,
        title: model?.title ?? outline.title,
        l1: model?.l1 ?? instant.l1,
        l2: model?.l2 ?? instant.l2,
      })
    }
    const sources = conversationSource(store, store.desk.read().conversationId)
    const instant = sources.length > 0 ? instantOverview(sources) : { l3: '', l4: '' }
    const model = summariser && (await modelOverview(summariser, sources))
    return { beats: summarised, l3: model?.l3 ?? instant.l3, l4: model?.l4 ?? instant.l4 }
  })
}
