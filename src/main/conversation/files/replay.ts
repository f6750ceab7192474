import type { Language } from '../../../shared/vocabulary.ts'
import type { Transcript } from '../../exchange/transcript.ts'
import { languageOf } from '../../language/cues.ts'
import type { PlacedMessage } from '../../storage/messages.ts'
import type { Core } from '../core.ts'

interface Replay {
  conversationId: number
  messages: Transcript['messages']
  /** For messages that give no sign of their own language or time. */
  language: Language
  time: number
  /** Takes the replies for Linden's own, as in a live conversation, where they give no hindsight. */
  isLive?: boolean
}

/** Returns what takes a transcript's messages, each in turn, through the code that a live conversation goes through. */
export function createFeed(
  { store, tracker }: Pick<Core, 'store' | 'tracker'>,
  { conversationId, messages, language: usual, time: start, isLive }: Replay,
) {
  const opening = messages.slice(0, 10).map(({ content }) => content)
  let language = languageOf(opening.join(' '), usual)
  let time = start

  return (line: Transcript['messages'][number], vector: Float32Array | null): void => {
    const { id, speaker, content, timestamp } = line
    const role = line.role === 'user' ? 'user' : 'assistant'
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
    if (vector) store.vectors.save(message.id, vector)
    tracker.add(message as PlacedMessage)
  }
}
