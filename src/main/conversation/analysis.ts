import { z } from 'zod'
import { MAX_MESSAGE_LENGTH } from '../../shared/limits.ts'
import type { Settings } from '../../shared/settings.ts'
import { createTracker } from '../beats/tracker.ts'
import type { Embedder } from '../inference/embedding/embedder.ts'
import { languageOf } from '../language/cues.ts'
import { IN_MEMORY } from '../storage/database.ts'
import type { PlacedMessage } from '../storage/messages.ts'
import { openStore } from '../storage/store.ts'
import { read } from '../understanding/reading.ts'

const timestamp = z
  .union([z.number(), z.string().transform((text) => new Date(text).getTime())])
  .pipe(z.number('is not a date and time'))

export const transcriptSchema = z.array(
  z.object({
    role: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['user', 'assistant'])),
    content: z.string().max(MAX_MESSAGE_LENGTH),
    timestamp: timestamp.nullish(),
  }),
)

interface Options extends Pick<Settings, 'language' | 'sensitivity'> {
  embedder: Embedder
  /** Takes the replies for Linden's own, as in a live conversation, where they give no hindsight. */
  isLive?: boolean
  /** Told how long each message took, embedding included. */
  onTime?: (ms: number) => void
}

/** Feeds a transcript, a message at a time, through the live beat code, on a database that is then thrown away. */
export async function analyse(
  messages: z.infer<typeof transcriptSchema>,
  { embedder, language: usual, sensitivity, isLive, onTime }: Options,
) {
  let time = messages.find((message) => message.timestamp)?.timestamp ?? 0
  const store = openStore(IN_MEMORY, { vectorModel: embedder.id, now: () => time })
  try {
    const tracker = createTracker({ store, now: () => time, sensitivity: () => sensitivity, read })
    const { conversationId } = store.desk.read()
    let language = languageOf(
      messages
        .slice(0, 10)
        .map(({ content }) => content)
        .join(' '),
      usual,
    )

    for (const { role, content, timestamp: at } of messages) {
      const started = performance.now()
      time = at ?? time
      language = languageOf(content, language)
      const vector = await embedder.embed(content)
      const message = store.messages.add({
        conversationId,
        role,
        state: 'done',
        language,
        timestamp: time,
        content,
        metadata: isLive && role === 'assistant' ? { author: 'model' } : {},
      })
      if (vector) store.vectors.save(message.id, vector)
      tracker.add(message as PlacedMessage)
      onTime?.(performance.now() - started)
    }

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
