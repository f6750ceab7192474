import { KINDS, thingSchemas } from '../../../shared/things.ts'
import type { ConversationHeading } from '../../storage/archiving.ts'
import type { Beat } from '../../storage/beats.ts'
import type { Message } from '../../storage/messages.ts'
import type { Store } from '../../storage/store.ts'
import type { ExportSource } from '../writers.ts'
import { ARCHIVE_VERSION, detailsSchema } from './format.ts'
import type { ArchivedConversation, ArchivedMessage, ArchivedPart } from './format.ts'

const inIso = (time: number) => new Date(time).toISOString()

/** Everything of hers, without what Linden can work out again. Each conversation has a line. */
export function* writeArchive({ store, now }: ExportSource): Generator<string> {
  const heading = { format: 'linden', version: ARCHIVE_VERSION, exportedAt: inIso(now) }
  // The schemas drop the ids.
  const things = Object.fromEntries(
    KINDS.map((kind) => [kind, thingSchemas[kind].array().parse(store.things[kind].all())]),
  )
  const allButTalk = JSON.stringify({ ...heading, preferences: store.preferences.read(), things })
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
  for (const heading of store.archiving.conversations()) yield conversationOf(store, heading)
}

function conversationOf(store: Store, { id, createdAt, sourceKey }: ConversationHeading): ArchivedConversation {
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
      return { ...messageOf(message), opens: beat && partOf(beat, message) }
    }),
  }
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
