import { partsOf } from '../../../shared/intents.ts'
import type { SourceView } from '../../../shared/memory-view.ts'
import { catalogues } from '../../../shared/messages/catalogues.ts'
import type {
  CallView,
  QuestionView,
  KeyPointView,
  Listing,
  MessageView,
  Transcript,
} from '../../../shared/view-state.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { separatorsOf } from '../../beats/separators.ts'
import { THRESHOLDS } from '../../beats/thresholds.ts'
import type { Beat } from '../../storage/beats.ts'
import type { Desk } from '../../storage/desk.ts'
import type { Message, PlacedMessage } from '../../storage/messages.ts'
import type { Store } from '../../storage/store.ts'
import type { ToolCall } from '../../storage/tool-calls.ts'
import { MOST_KEY_POINTS, mostImportant } from '../../summaries/key-points.ts'
import { voiceOf } from '../../summaries/quotes.ts'
import type { TranscriptWindow } from './transcript-window.ts'

export function listingOf<Row extends { id: number }>(rows: Row[]): Listing<Row> {
  return { order: rows.map(({ id }) => id), byId: Object.fromEntries(rows.map((row) => [row.id, row])) }
}

export function transcriptOf(store: Store, desk: Desk, window: TranscriptWindow, language: Language): Transcript {
  const { messages, ...edges } = window.read()
  const card = store.cards.get(desk.cardId ?? 0) ?? null
  if (card) return { ...listingOf(messages.map((message) => messageView(store, message))), ...edges, card }

  const queued = edges.hasLater ? [] : store.messages.inState('queued').map((message) => messageView(store, message))
  return { ...listingOf([...withSeparators(store, messages, language), ...queued]), ...edges, card }
}

/** What was put beside the message that a reply answers. */
export function sourcesOf(store: Store, reply: Message): SourceView[] {
  const hers = store.messages.before(reply)
  return store.promptMemory.notesOf(hers?.id ?? 0).map(({ kind, text, messageId }) => ({ kind, text, messageId }))
}

function messageView(store: Store, message: Message): MessageView {
  const { id, role, content, language, timestamp, state, category, metadata } = message
  const notes = metadata.isFromMemory ? sourcesOf(store, message).map((source) => source.text) : (metadata.notes ?? [])
  const { safety = null, speaker = null, numbers = [], caveats = [], offers = [] } = metadata
  // What has been written so far is in the view state's `writing`.
  const text = state === 'writing' ? '' : (metadata.markdown ?? content)
  return {
    id,
    role,
    speaker,
    text,
    isMarkdown: role === 'assistant' && metadata.author !== 'code',
    language,
    sentAt: timestamp,
    state,
    category,
    safety,
    notes,
    numbers,
    caveats,
    offers,
    calls: (metadata.parts ?? []).flatMap(({ callId, proposedId }) => {
      const call = store.toolCalls.get(callId ?? proposedId ?? 0)
      return call ? callView(call, callId !== undefined) : []
    }),
    opens: null,
    closes: null,
  }
}

function callView({ id, action, status, input, changes }: ToolCall, wasRunHere: boolean): CallView {
  return {
    id,
    tool: action.slice(0, action.indexOf('.')),
    action,
    status,
    parameters: input,
    hasWritten: wasRunHere && changes.length > 0,
  }
}

export function questionsOf(store: Store): QuestionView[] {
  return store.pendingTasks.open().flatMap(({ id: taskId, tool, status, language, askedIn, question }) => {
    if (!question || status === 'done' || status === 'cancelled') return []
    return {
      taskId,
      tool,
      status,
      language,
      askedIn,
      text: question.text,
      details: question.details,
      choices: question.choices,
      ticks: question.ticks,
    }
  })
}

function withSeparators(store: Store, messages: PlacedMessage[], language: Language): MessageView[] {
  const [first, last] = [messages[0], messages.at(-1)]
  if (!first || !last) return []
  const beats = store.beats.covering(first.conversationId, first.position, last.position + 1)
  const separators = Map.groupBy(
    separatorsOf(beats, store.messages.count(first.conversationId)),
    ({ position }) => position,
  )

  return messages.map((message) => {
    const opened = separators.get(message.position)?.find(({ edge }) => edge === 'start')?.beat
    // Where one part ends and another starts, the start's line serves for both.
    const after = separators.get(message.position + 1)?.at(-1)
    return {
      ...messageView(store, message),
      opens: opened ? { category: opened.category, label: labelOf(opened, language) } : null,
      closes: after?.edge === 'end' ? after.beat.category : null,
    }
  })
}

function labelOf({ category, metadata }: Beat, language: Language): string {
  const t = catalogues[language]
  const parts = metadata.intent && partsOf(metadata.intent)
  return parts?.family === 'task' ? `${t.categories[category]}: ${t.replies.tools[parts.kind]}` : t.categories[category]
}

/** The open card's key points, or the latest ones: those of the open beat, filled up from the beats just before. */
export function keyPointsFor(store: Store, { cardId, conversationId }: Desk): KeyPointView[] {
  const ofBeat = ({ id }: Beat) => store.keyPoints.ofBeat(id)
  const count = store.messages.count(conversationId)
  const points =
    cardId === null
      ? store.beats
          .covering(conversationId, count - THRESHOLDS.recentMessages, count)
          .flatMap(ofBeat)
          .slice(-MOST_KEY_POINTS)
      : mostImportant(store.beats.ofCard(cardId).flatMap(ofBeat))
  return points.flatMap(({ messageId, text }) => {
    const message = store.messages.get(messageId)
    return message ? { messageId, text, voice: voiceOf(message), speaker: message.metadata.speaker ?? null } : []
  })
}
