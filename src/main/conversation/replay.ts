import type { Language } from '../../shared/vocabulary.ts'
import type { Transcript } from '../exchange/transcript.ts'
import type { Embedder } from '../inference/embedding/embedder.ts'
import { languageOf } from '../language/cues.ts'
import type { PlacedMessage } from '../storage/messages.ts'
import type { Core } from './core.ts'

interface Replay {
  conversationId: number
  messages: Transcript['messages']
  /** For messages that give no sign of their own language or time. */
  language: Language
  time: number
  /** Takes the replies for Linden's own, as in a live conversation, where they give no hindsight. */
  isLive?: boolean
  /** More at a time means fewer waits for the disk, and longer ones for anything else. */
  batchSize?: number
  onAdded?: (count: number) => Promise<void> | void
}

/** Feeds a transcript, a message at a time, through the code that a live conversation goes through. */
export async function replay(
  { store, tracker, embedder }: Pick<Core, 'store' | 'tracker'> & { embedder: Embedder },
  { conversationId, messages, language: usual, time: start, isLive, batchSize = 1, onAdded }: Replay,
): Promise<void> {
  const opening = messages.slice(0, 10).map(({ content }) => content)
  let language = languageOf(opening.join(' '), usual)
  let time = start

  for (let first = 0; first < messages.length; first += batchSize) {
    const batch = messages.slice(first, first + batchSize)
    const vectors = await Promise.all(batch.map(({ content }) => embedder.embed(content)))
    store.transaction(() => {
      for (const [index, { id, role: named, speaker, content, timestamp }] of batch.entries()) {
        const role = named === 'user' ? named : 'assistant'
        time = timestamp ?? time
        language = languageOf(content, language)
        const metadata = {
          sourceId: id ?? undefined,
          ...(speaker && { speaker }),
          ...(isLive && role === 'assistant' && { author: 'model' as const }),
        }
        const message = store.messages.add({
          conversationId,
          role,
          state: 'done',
          language,
          timestamp: time,
          content,
          metadata,
        })
        const vector = vectors[index]
        if (vector) store.vectors.save(message.id, vector)
        tracker.add(message as PlacedMessage)
      }
    })
    await onAdded?.(batch.length)
  }
}
