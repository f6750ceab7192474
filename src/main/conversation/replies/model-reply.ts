import { catalogues } from '../../../shared/messages/catalogues.ts'
import { memoryMessages } from '../../../shared/messages/memory.ts'
import type { Caveat, MessageState } from '../../../shared/vocabulary.ts'
import type { ChatModel } from '../../inference/chat/chat-model.ts'
import { ProcessEndedError } from '../../inference/child.ts'
import { isQuestion } from '../../language/cues.ts'
import { sentencesOf } from '../../language/text.ts'
import { PROMPTED_LENGTH } from '../../memory/context.ts'
import type { Message, PlacedMessage } from '../../storage/messages.ts'
import type { Core } from '../core.ts'
import { groundedReply } from './grounded-reply.ts'
import { withBold } from './marks.ts'
import { promptAt, samplingFor } from './prompting.ts'
import { claimsAction, shownReply, type Progress } from './shown-reply.ts'

export type Ending = Exclude<MessageState, 'queued' | 'writing'>

interface Job {
  chat: ChatModel
  message: PlacedMessage
  /** Already stored, in the state `writing`. */
  reply: Message
  onText: (text: string) => void
  /** Called once, with the reply as it is to be stored. */
  onEnd: (reply: Message) => void
}

/** Streams the model's answer to `message`. Returns a way to end it early, which takes effect at once. */
export function streamReply(core: Core, { chat, message, reply, onText, onEnd }: Job): (ending: Ending) => void {
  const controller = new AbortController()
  const { signal } = controller
  const letter = letterBehind(core, message)
  const notes = core.store.promptMemory.notesOf(message.id)
  const { isFromMemory } = reply.metadata
  const { wantsShorter } = core.store.preferences.read()
  let written = ''
  let shown = ''
  let evaluatedTokens: number | undefined
  let savedSentences = 0

  function end(state: Ending): void {
    if (signal.aborted) return
    controller.abort()
    const isEmpty = state === 'done' && !shown
    const t = catalogues[reply.language].replies
    const instead = isFromMemory
      ? memoryMessages[reply.language].found
      : reply.metadata.notes?.length
        ? t.letter.read
        : t.noAnswer
    const content = isEmpty ? instead : shown
    const caveats = [
      ...(reply.metadata.caveats ?? []),
      ...(shown && !isFromMemory ? caveatsFor(message) : []),
      ...(claimsAction(written) && !claimsAction(letter ?? '') ? (['nothingDone'] as const) : []),
    ]
    const markdown = withBold(shown, written)
    const metadata = {
      ...reply.metadata,
      caveats,
      evaluatedTokens,
      ...(markdown !== shown && { markdown }),
      ...(isEmpty && { author: 'code' as const }),
    }
    try {
      onEnd({ ...reply, state, content, metadata })
    } catch (error) {
      core.report(error)
    }
  }

  function advance(progress: Progress['end']): void {
    if (signal.aborted) return
    const { text, isEnough } = isFromMemory
      ? groundedReply(written, {
          end: progress,
          question: message.content,
          recalled: notes.at(-1)?.line ?? '',
          language: reply.language,
        })
      : shownReply(written, {
          end: progress,
          intent: message.metadata.intent,
          letter,
          wantsShorter,
        })
    shown = text
    if (isEnough || progress !== 'writing') return end('done')
    onText(withBold(text, written))
    // Stored a sentence at a time, so that a crash leaves what she had read.
    const sentences = sentencesOf(text).slice(0, -1)
    if (sentences.length > savedSentences)
      core.store.messages.rewrite({ ...reply, content: sentences.join('').trimEnd() })
    savedSentences = sentences.length
  }

  async function write(): Promise<void> {
    const prompt = await promptAt(core, chat, { ...message, message: { ...message, notes } })
    const sampling = samplingFor(message.language, core.clock.now())
    const { isComplete } = await chat.generate(
      { prompt, lane: 'conversation', sampling },
      signal,
      (text, evaluated) => {
        written += text
        evaluatedTokens = evaluated
        try {
          advance('writing')
        } catch (error) {
          fail(error)
        }
      },
    )
    advance(isComplete ? 'complete' : 'cut')
  }

  function fail(error: unknown): void {
    if (signal.aborted) return
    core.report(error)
    end(shown || error instanceof ProcessEndedError ? 'interrupted' : 'failed')
  }

  write().catch(fail)
  return end
}

/** The letter that she has just pasted, or is still asking about. */
function letterBehind({ store }: Core, { conversationId, position }: PlacedMessage): string | null {
  const recent = store.messages.between(conversationId, position - 2, position)
  return (
    recent
      .findLast(({ metadata }) => metadata.intent === 'chat.letter' || metadata.intent === 'safety.scam')
      ?.content.slice(0, PROMPTED_LENGTH) ?? null
  )
}

/** An answer to a question is marked as fallible. Small talk is not, so that the mark keeps its meaning. */
function caveatsFor({ content, language, metadata }: Message): Caveat[] {
  const asks = sentencesOf(content.slice(0, PROMPTED_LENGTH)).some((sentence) => isQuestion(sentence, language))
  const isAnswer =
    metadata.intent === 'chat.question' ||
    metadata.intent === 'chat.letter' ||
    (asks && metadata.intent === 'chat.talk')
  return [
    ...(content.length > PROMPTED_LENGTH ? (['partlyRead'] as const) : []),
    ...(isAnswer ? (['fallible'] as const) : []),
  ]
}
