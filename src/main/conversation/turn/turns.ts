import { MAX_MESSAGE_LENGTH } from '../../../shared/limits.ts'
import { languageOf } from '../../language/cues.ts'
import type { Message, MessageMetadata } from '../../storage/messages.ts'
import { asLetter } from '../../understanding/reading.ts'
import { urgentByWords } from '../../understanding/urgent-words.ts'
import { failedExchange, openExchange, type Exchange } from './answering.ts'
import { RefusedError, type Core } from '../core.ts'
import { streamReply, type Ending } from '../replies/model-reply.ts'
import type { Understood } from './new-message.ts'
import type { ReadingAhead } from '../idle/reading-ahead.ts'
import { mayNeedMemory, NOTHING_REMEMBERED } from '../replies/recalling.ts'
import { byModel } from '../replies/reply-body.ts'
import { createStall, isDiskFailure } from './stall.ts'
import { runTaskReply } from '../replies/task-reply.ts'

export interface TurnEvents {
  /** Something has been stored. */
  onChange: () => void
  /** This reply is to a danger, and messages that were waiting will be answered below it. */
  onCutIn: (replyId: number) => void
  /** The reply being written now reads like this. */
  onText: (replyId: number, text: string) => void
}

export type Turns = ReturnType<typeof createTurns>

/** The queue. Each message is stored first and answered once, in order, except that danger goes before everything. */
export function createTurns(core: Core, ahead: ReadingAhead, { onChange, onCutIn, onText }: TurnEvents) {
  const { store, models, clock, settings, read, tracker } = core
  const understood = new Map<number, Understood>()
  /** These were recalled for before their turn, and more has been said since. */
  const outdated = new Set<number>()
  let endReply: ((ending: Ending) => void) | null = null
  /** Replies that have ended and are being taken into their beats. The next turn waits those few milliseconds. */
  let settling = 0
  let isClosed = false
  const stall = createStall(core, { retry, onChange })
  // Closing leaves the reply as it was, and the next start runs it.
  const fail = (error: unknown) => isClosed || stall.onFailure(error)

  function admit(message: Message): void {
    understand(message).catch(fail)
  }

  async function understand(message: Message): Promise<void> {
    if (urgentByWords(message.content))
      return cutIn(message, { reading: read(message.content, null), vector: null, remembered: NOTHING_REMEMBERED })
    const meaning = ahead.meaningOf(message)
    const vector = await meaning.vector
    if (isClosed) return
    const own = read(message.content, vector)
    const reading = message.metadata.isLetter ? asLetter(own) : own
    if (reading.safety === 'emergency' || reading.safety === 'self-harm')
      return cutIn(message, { reading, vector, remembered: NOTHING_REMEMBERED })
    const remembered = mayNeedMemory(message, reading) ? await meaning.remembered() : NOTHING_REMEMBERED
    understood.set(message.id, { reading, vector, remembered })
    advance()
  }

  /** A message that trips something up gets a failed reply, so that it never blocks those behind it. */
  function open(message: Message, meaning: Understood): Exchange {
    try {
      return openExchange(core, message, meaning)
    } catch (error) {
      if (isDiskFailure(error)) throw error
      core.report(error)
      return failedExchange(core, message, meaning)
    }
  }

  function cutIn(message: Message, meaning: Understood): void {
    // After a stall, a message can be on its way twice.
    if (store.messages.get(message.id)?.state !== 'queued') return
    endReply?.('interrupted')
    const exchange = open(message, meaning)
    answer(exchange)
    if (store.messages.inState('queued').length > 0) onCutIn(exchange.reply.id)
    onChange()
  }

  function advance(): void {
    if (isClosed) return
    // While the model is on its way, chat waits for it and whatever code can answer goes past.
    const isFetching = ['fetching', 'preparing'].includes(models.status().phase)
    for (const message of store.messages.inState('queued')) {
      const meaning = understood.get(message.id)
      if (endReply || settling > 0 || stall.isWaiting() || !meaning) break
      if (isFetching && meaning.reading.intents[meaning.reading.category].startsWith('chat.')) continue
      understood.delete(message.id)
      if (outdated.delete(message.id)) {
        admit(message)
        break
      }
      answer(open(message, meaning))
    }
    for (const [id, { remembered }] of understood) if (remembered.asking) outdated.add(id)
    onChange()
  }

  function answer({ message, reply }: Exchange): void {
    if (reply.metadata.parts) return runCalls(reply)
    const chat = models.chat()
    if (reply.state !== 'writing' || !chat) return settle(reply)
    stall.end()
    endReply = streamReply(core, {
      chat,
      message,
      reply,
      onText: (text) => onText(reply.id, text),
      onEnd(finished) {
        endReply = null
        try {
          store.messages.rewrite(finished)
        } catch (error) {
          return void fail(error)
        }
        if (isClosed) return
        settle(finished)
        onChange()
      },
    })
  }

  function runCalls(reply: Message): void {
    const stop = new AbortController()
    const end = () => stop.abort()
    endReply = end
    settling++
    runTaskReply(core, reply, stop.signal)
      .finally(() => {
        settling--
        if (endReply === end) endReply = null
      })
      .then((finished) => {
        settle(finished)
        onChange()
      })
      .catch(fail)
  }

  function settle(reply: Message): void {
    settling++
    models.embedder
      .embed(reply.content)
      .then((vector) => {
        settling--
        if (isClosed) return
        store.transaction(() => {
          if (vector && !store.messages.get(reply.id)?.metadata.isEmptied) store.vectors.save(reply.id, vector)
          tracker.settle(reply.conversationId)
        })
        stall.end()
        advance()
      })
      .catch(fail)
  }

  /** Picks up after the last run or a stall: a half-written reply is marked, calls that she had agreed to are run, and the queue goes on. */
  function recover(): void {
    const { calls = [], words = [] } = Object.groupBy(store.messages.inState('writing'), ({ metadata }) =>
      metadata.parts ? 'calls' : 'words',
    )
    store.transaction(() => {
      for (const reply of words) store.messages.rewrite({ ...reply, state: 'interrupted' })
      tracker.settle(store.desk.read().conversationId)
    })
    calls.forEach(runCalls)
    store.messages.inState('queued').forEach(admit)
  }

  function retry(): void {
    if (endReply || settling > 0) return stall.retrySoon()
    understood.clear()
    recover()
    if (!isBusy()) stall.end()
    onChange()
  }

  const isBusy = () => endReply !== null || settling > 0 || store.messages.inState('queued').length > 0

  return {
    recover,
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

    /** Writes a reply afresh, in its place. Its calls keep their keys. */
    rewrite({ message, reply }: Exchange): void {
      const body = reply.metadata.parts ? { state: 'writing' as const } : byModel(core, message)
      const fresh = { ...reply, ...body }
      if (reply.metadata.isFromMemory) fresh.metadata = { ...fresh.metadata, isFromMemory: true }
      store.messages.rewrite(fresh)
      answer({ message, reply: fresh })
    },
    stop: () => endReply?.('stopped'),
    isBusy,
    isStalled: stall.isStalled,
    close(): void {
      isClosed = true
      stall.close()
      endReply?.('interrupted')
    },
  }
}
