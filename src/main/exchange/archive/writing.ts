import { KINDS, thingSchemas } from '../../../shared/things.ts'
import type { ConversationHeading } from '../../storage/archiving.ts'
import type { Beat } from '../../storage/beats.ts'
import type { Message } from '../../storage/messages.ts'
import type { Store } from '../../storage/store.ts'
import type { ExportSource } from '../writers.ts'
import { ARCHIVE_VERSION, archivedSettingsSchema, detailsSchema } from './format.ts'
import type { ArchivedConversation, ArchivedMessage, ArchivedPart } from './format.ts'

/** Its messages are read as they are asked for, since a long one would hold up the core. */
export type UnreadConversation = Omit<ArchivedConversation, 'messages'> & { messages: Iterable<ArchivedMessage> }

const MESSAGES_AT_ONCE = 200

const inIso = (time: number) => new Date(time).toISOString()

/** Everything of hers, without what Linden can work out again. Each conversation has a line. */
export function* writeArchive({ store, settings, now }: ExportSource): Generator<string> {
  const heading = { format: 'linden', version: ARCHIVE_VERSION, exportedAt: inIso(now) }
  const choices = { preferences: store.preferences.read(), settings: archivedSettingsSchema.parse(settings) }
  yield `${JSON.stringify({ ...heading, ...choices }).slice(0, -1)},"things":{`
  for (const [index, kind] of KINDS.entries()) {
    yield `${index > 0 ? ',' : ''}"${kind}":[`
    const things: object[] = store.things[kind].all()
    // The schemas drop the ids.
    yield* listed(things.values().map((thing) => thingSchemas[kind].parse(thing)))
    yield ']'
  }
  yield '},"conversations":['
  let separator = ''
  for (const { messages, ...conversation } of archivedConversations(store)) {
    yield `${separator}\n${JSON.stringify(conversation).slice(0, -1)},"messages":[`
    yield* listed(messages)
    yield ']}'
    separator = ','
  }
  yield '\n]}\n'
}

function* listed(values: Iterable<unknown>): Generator<string> {
  let separator = ''
  for (const value of values) {
    yield separator + JSON.stringify(value)
    separator = ','
  }
}

/** Oldest first, each read when it is asked for. */
export function* archivedConversations(store: Store): Generator<UnreadConversation> {
  const headings = store.archiving.conversations()
  const places = new Map(headings.map(({ id }, index) => [id, index]))
  for (const heading of headings) yield conversationOf(store, heading, places)
}

function conversationOf(
  store: Store,
  { id, createdAt, sourceKey }: ConversationHeading,
  places: Map<number, number>,
): UnreadConversation {
  const starts = new Map<number, number>()
  const member = store.topics.member(id)
  const topic = member?.isPinned ? store.topics.get(member.topicId) : undefined

  function partOf({ category, metadata, resumesId, parentId }: Beat, first: Message): ArchivedPart {
    return {
      category,
      intent: metadata.intent,
      isCorrected: store.archiving.isCorrected(first.id) || undefined,
      resumes: starts.get(resumesId ?? 0),
      within: starts.get(parentId ?? 0),
    }
  }

  function* messages(): Generator<ArchivedMessage> {
    for (let first = 0, isLast = false; !isLast; first += MESSAGES_AT_ONCE) {
      const last = first + MESSAGES_AT_ONCE - 1
      const beats = store.beats.covering(id, first, last)
      for (const beat of beats) starts.set(beat.id, beat.startIndex)
      const placed = store.messages.between(id, first, last)
      isLast = placed.length < MESSAGES_AT_ONCE
      const queued = isLast ? store.messages.inState('queued').filter((one) => one.conversationId === id) : []
      yield* [...placed, ...queued].map((message) => {
        const beat = beats.find(({ startIndex }) => startIndex === message.position)
        return {
          ...messageOf(message),
          opens: beat && partOf(beat, message),
          recalled: recalledFor(store, message, places),
        }
      })
    }
  }

  return {
    startedAt: inIso(createdAt),
    importKey: sourceKey ?? undefined,
    topic: topic && (topic.theme ? { theme: topic.theme, label: topic.label } : { theme: null, label: topic.label }),
    messages: messages(),
  }
}

/** `places` gives each conversation's index in the export. */
function recalledFor(store: Store, { id }: Message, places: Map<number, number>): ArchivedMessage['recalled'] {
  const recalled = store.promptMemory.notesOf(id).flatMap(({ kind, messageId, text, line }) => {
    const { conversationId = 0, position: message = null } = store.messages.get(messageId ?? 0) ?? {}
    const conversation = places.get(conversationId)
    if (conversation === undefined || message === null) return []
    return { kind: kind === 'card' || kind === 'task' ? kind : ('message' as const), conversation, message, text, line }
  })
  return recalled.length > 0 ? recalled : undefined
}

function messageOf({ role, timestamp, language, content, state, isForgotten, metadata }: Message): ArchivedMessage {
  const ending = state === 'writing' ? 'interrupted' : state
  return {
    role,
    sentAt: inIso(timestamp),
    language,
    text: content,
    isForgotten: isForgotten || undefined,
    isTaskReply: metadata.parts && true,
    // Its calls stay behind, so a task's reply can never be tried again.
    cutShort: ending === 'done' || ending === 'queued' || metadata.parts ? undefined : ending,
    ...detailsSchema.parse(metadata),
  }
}
