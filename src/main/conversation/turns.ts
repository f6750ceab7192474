import { MAX_MESSAGE_LENGTH } from '../../shared/limits.ts'
import { languageOf } from '../language/cues.ts'
import type { Message, MessageMetadata } from '../storage/messages.ts'
import { read } from '../understanding/reading.ts'
import { urgentByWords } from '../understanding/urgent-words.ts'
import { byModel, openExchange, type Exchange, type Understood } from './answering.ts'
import { RefusedError, type Core } from './core.ts'
import { streamReply, type Ending } from './model-reply.ts'

export interface TurnEvents {
  /** Something has been stored. */
  onChange: () => void
  /** The reply being written now reads like this. */
  onText: (replyId: number, text: string) => void
}

export type Turns = ReturnType<typeof createTurns>

/** The queue. Each message is stored first and answered once, in order, except that danger goes before everything. */
export function createTurns(core: Core, { onChange, onText }: TurnEvents) {
  const { store, models, clock, settings, tracker } = core
  const understood = new Map<number, Understood>()
  let endReply: ((ending: Ending) => void) | null = null
  let isClosed = false

  function admit(message: Message): void {
    if (urgentByWords(message.content)) return cutIn(message, { reading: read(message.content, null), vector: null })
    models.embedder
      .embed(message.content)
      .then((vector) => {
        if (isClosed) return
        const reading = read(message.content, vector)
        if (reading.safety === 'emergency' || reading.safety === 'self-harm') return cutIn(message, { reading, vector })
        understood.set(message.id, { reading, vector })
        advance()
      })
      .catch(core.report)
  }

  function cutIn(message: Message, meaning: Understood): void {
    const end = endReply
    // Cleared first, so that the ending does not start the next in the queue.
    endReply = null
    end?.('interrupted')
    openExchange(core, message, meaning)
    advance()
  }

  function advance(): void {
    // While the model is on its way, chat waits for it and whatever code can answer goes past.
    const isFetching = ['fetching', 'preparing'].includes(models.status().phase)
    for (const message of store.messages.inState('queued')) {
      const meaning = understood.get(message.id)
      if (endReply || !meaning) break
      if (isFetching && meaning.reading.intents[meaning.reading.category].startsWith('chat.')) continue
      write(openExchange(core, message, meaning))
      understood.delete(message.id)
    }
    onChange()
  }

  function write({ message, reply }: Exchange): void {
    const chat = models.chat()
    if (reply.state !== 'writing' || !chat) return
    endReply = streamReply(core, {
      chat,
      message,
      reply,
      onText: (text) => onText(reply.id, text),
      onEnd(finished) {
        const goesOn = endReply !== null && !isClosed
        endReply = null
        try {
          finish(finished)
          if (goesOn) advance()
        } catch (error) {
          core.report(error)
        }
      },
    })
  }

  function finish(reply: Message): void {
    store.transaction(() => {
      store.messages.rewrite(reply)
      tracker.settle(reply.conversationId)
    })
  }

  return {
    /** Picks up after the last run: a half-written reply is marked, and the queue goes on. */
    recover(): void {
      for (const reply of store.messages.inState('writing')) finish({ ...reply, state: 'interrupted' })
      store.messages.inState('queued').forEach(admit)
    },

    /** Stores a message. It is answered once `admit` has been called, after the surrounding transaction. */
    enqueue(text: string, metadata: MessageMetadata, sendKey?: string): Message {
      if (text.length > MAX_MESSAGE_LENGTH) throw new RefusedError('tooLong')
      if (!/[^\s\p{Cf}\p{Cc}]/u.test(text)) throw new RefusedError('empty')
      const { conversationId } = store.desk.read()
      const language = languageOf(text, settings.read().language)
      return store.messages.add({
        conversationId,
        role: 'user',
        state: 'queued',
        language,
        timestamp: clock.now(),
        content: text,
        metadata,
        sendKey,
      })
    },
    admit,
    advance,

    /** Writes the conversation's last reply afresh, in its place. */
    rewrite({ message, reply }: Exchange): void {
      const fresh = { ...reply, ...byModel(core, message) }
      finish(fresh)
      write({ message, reply: fresh })
    },
    stop: () => endReply?.('stopped'),
    isBusy: () => endReply !== null || store.messages.inState('queued').length > 0,
    close(): void {
      isClosed = true
      endReply?.('interrupted')
    },
  }
}
