import { languageOf } from '../../language/cues.ts'
import type { ChatModel } from '../../inference/chat/chat-model.ts'
import type { Message } from '../../storage/messages.ts'
import type { Core } from '../core.ts'
import { promptAt, samplingFor } from '../replies/prompting.ts'
import { notesFor, remember, type Remembered } from '../replies/recalling.ts'

interface Meaning {
  vector: Promise<Float32Array | null>
  remembered: () => Promise<Remembered>
}

export type ReadingAhead = ReturnType<typeof createReadingAhead>

/** Does for her draft all that Send would do and that stores nothing, by the same code, so that Send finds it done. */
export function createReadingAhead(core: Core) {
  const { store, models, settings, clock } = core
  let draft: { content: string; meaning: Meaning } | null = null

  function meaningOf(message: Pick<Message, 'content' | 'language'> & { id?: number }): Meaning {
    if (draft?.content === message.content) return draft.meaning
    const vector = models.embedder.embed(message.content)
    let remembered: Promise<Remembered> | undefined
    return { vector, remembered: () => (remembered ??= vector.then((known) => remember(core, message, known))) }
  }

  return {
    meaningOf,
    /** Call when anything but the draft has changed, since what was recalled for it may then be untrue. */
    drop: () => void (draft = null),

    async warm(chat: ChatModel, signal: AbortSignal): Promise<void> {
      const { conversationId, draft: content, cardId } = store.desk.read()
      const place = { conversationId, position: store.messages.count(conversationId) }
      if (!content.trim()) return chat.warm(await promptAt(core, chat, { ...place, message: null }), null, signal)

      const language = languageOf(content, settings.read().language)
      const message = { content, language, metadata: { aboutCardId: cardId ?? undefined } }
      const { meaning } = (draft = { content, meaning: meaningOf(message) })
      await meaning.vector
      signal.throwIfAborted()
      const remembered = await meaning.remembered()
      signal.throwIfAborted()
      const prompt = await promptAt(core, chat, {
        ...place,
        message: { ...message, notes: notesFor(core, { ...place, ...message }, remembered) },
      })
      await chat.warm(prompt, samplingFor(language, clock.now()), signal)
    },
  }
}
