import { KINDS, thingSchemas } from '../../../shared/things.ts'
import type { ConversationHeading } from '../../storage/archiving.ts'
import type { Beat } from '../../storage/beats.ts'
import type { Message } from '../../storage/messages.ts'
import type { Store } from '../../storage/store.ts'
import type { ExportSource } from '../writers.ts'
import { ARCHIVE_VERSION, archivedSettingsSchema, detailsSchema } from './format.ts'
import type { ArchivedConversation, ArchivedMessage, ArchivedPart } from './format.ts'

const inIso = (time: number) => new Date(time).toISOString()

/** Everything of hers, without what Linden can work out again. Each conversation has a line. */
export function* writeArchive({ store, settings, now }: ExportSource): Generator<string> {
  const heading = { format: 'linden', version: ARCHIVE_VERSION, exportedAt: inIso(now) }
  // The schemas drop the ids.
  const things = Object.fromEntries(
    KINDS.map((kind) => [kind, thingSchemas[kind].array().parse(store.things[kind].all())]),
  )
  const choices = { preferences: store.preferences.read(), settings: archivedSettingsSchema.parse(settings) }
  const allButTalk = JSON.stringify({ ...heading, ...choices, things })
  yield `${allButTalk.slice(0, -1)},"conversations":[`
  let separator = ''
  for (const conversation of archivedConversations(store)) {
    yield `${separator}\n${JSON.stringify(conversation)}`
    separator = ','
  }
  yield '\n]}\n'
}

/** Oldest first, each read when it is asked for. */
export function* archivedConversations(store: Store): Generator<ArchivedConversation> {
  const headings = store.archiving.conversations()
  const places = new Map(headings.map(({ id }, index) => [id, index]))
  for (const heading of headings) yield conversationOf(store, heading, places)
}

function conversationOf(
  store: Store,
  { id, createdAt, sourceKey }: ConversationHeading,
  places: Map<number, number>,
): ArchivedConversation {
  const beats = store.beats.covering(id, 0, Infinity)
  const starts = new Map(beats.map((beat) => [beat.id, beat.startIndex]))
  const beatFrom = new Map(beats.map((beat) => [beat.startIndex, beat]))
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

  return {
    startedAt: inIso(createdAt),
    importKey: sourceKey ?? undefined,
    topic: topic && (topic.theme ? { theme: topic.theme, label: topic.label } : { theme: null, label: topic.label }),
    messages: store.archiving.messages(id).map((message, index) => {
      const beat = beatFrom.get(index)
      return {
        ...messageOf(message),
        opens: beat && partOf(beat, message),
        recalled: recalledFor(store, message, places),
      }
    }),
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
