import { detailsSchema } from '../../exchange/archive/format.ts'
import type { Archive, ArchivedConversation, ArchivedMessage } from '../../exchange/archive/format.ts'
import { seenOf, type Seen } from '../../exchange/archive/unseen.ts'
import type { Store } from '../../storage/store.ts'
import type { Core } from '../core.ts'
import { storeInBatches, type ImportSteps } from './import-steps.ts'
import { partSteps } from './unarchiving-parts.ts'

/** Stores, hidden, what is not here yet of the conversations in one of Linden's own exports. */
export async function unarchive(core: Core, archive: Archive, steps: ImportSteps): Promise<void> {
  const added = new Set<number>()
  /** Each message's id here, by its place in the export. */
  const ids: number[][] = []
  for (const conversation of archive.conversations) {
    const seen = seenOf(core.store, conversation, added)
    const { length: first } = seen.messageIds
    const unseen = conversation.messages.slice(first)
    await steps.onConversation(first, unseen.length > 0 && !seen.grown)
    if (steps.isPreview || unseen.length === 0) {
      ids.push(seen.messageIds)
      await steps.onAdded(unseen.length)
      continue
    }
    const { conversationId, messageIds } = await addConversation(core, conversation, seen, steps)
    added.add(conversationId)
    ids.push([...seen.messageIds, ...messageIds])
    steps.atEnd(() => messageIds.forEach((id, index) => addRecalled(core, id, unseen[index]?.recalled, ids)))
  }
}

/** What she has said or set here goes before the export. */
export function addUnsetChoices({ store, settings }: Core, { preferences, settings: offered = {} }: Archive): void {
  const unset = (choices: object, held: Record<string, unknown>) =>
    Object.fromEntries(Object.entries(choices).filter(([key, value]) => value !== null && (held[key] ?? null) === null))
  store.preferences.save(unset(preferences, store.preferences.read()), null)

  const chosen = settings.chosen()
  // One helper's name must never stand beside another's number.
  const hasHelper = Boolean(chosen.helperName ?? chosen.helperPhone)
  const changes = unset({ ...offered, ...(hasHelper && { helperName: null, helperPhone: null }) }, chosen)
  if (Object.keys(changes).length > 0) settings.change(changes)
}

async function addConversation(core: Core, conversation: ArchivedConversation, seen: Seen, steps: ImportSteps) {
  const { store } = core
  const { startedAt, importKey, topic, messages } = conversation
  const { grown } = seen
  const first = seen.messageIds.length
  const sourceKey = first === 0 && importKey && !store.conversations.withSource(importKey) ? importKey : null
  const time = Date.parse(first === 0 ? startedAt : (messages[first]?.sentAt ?? startedAt))
  const conversationId = store.unsynced(() => store.conversations.addHidden(time, sourceKey))
  const alone = { conversationId, offset: first, first }

  const messageIds: number[] = []
  function add(message: ArchivedMessage, vector: Float32Array | null): void {
    const id = addMessage(store, conversationId, message)
    if (vector) store.vectors.save(id, vector)
    messageIds.push(id)
  }
  await storeInBatches(core, messages.slice(first), { textOf: ({ text }) => text, add }, steps)

  for (const step of grown ? [] : partSteps(core, messages, alone)) {
    store.unsynced(step)
    await steps.pace()
  }
  steps.atEnd(() => {
    const length = grown?.messageIds.length ?? 0
    const isJoined = grown && store.archiving.join(conversationId, grown.conversationId, length)
    const stretch = isJoined ? { conversationId: grown.conversationId, offset: first - length, first } : alone
    // Its first new messages may belong to the last beat that is here, so its beats had to wait.
    if (grown) for (const step of partSteps(core, messages, stretch)) step()
    if (topic) pin(store, stretch.conversationId, topic)
  })
  return { conversationId, messageIds }
}

function addMessage(store: Store, conversationId: number, archived: ArchivedMessage): number {
  const { role, language, text, sentAt, cutShort, isTaskReply, isForgotten, speaker } = archived
  const { id } = store.messages.add({
    conversationId,
    role,
    language,
    state: (!isTaskReply && cutShort) || 'done',
    timestamp: Date.parse(sentAt),
    content: text,
    metadata: { ...detailsSchema.parse(archived), ...(isTaskReply && { parts: [] }) },
  })
  if (isForgotten) store.promptMemory.forget(id)
  if (speaker) store.conversations.addSpeaker(conversationId, speaker)
  return id
}

function pin(store: Store, conversationId: number, topic: NonNullable<ArchivedConversation['topic']>): void {
  if (store.topics.member(conversationId)?.isPinned) return
  store.topics.place({ conversationId, topicId: store.topics.named(topic), isPinned: true, stems: [], vector: null })
}

function addRecalled({ store, tracker }: Core, id: number, recalled: ArchivedMessage['recalled'], ids: number[][]) {
  if (!recalled) return
  const notes = recalled.flatMap(({ conversation, message, ...note }) => {
    const messageId = ids[conversation]?.[message]
    return messageId ? { ...note, messageId, thingId: null } : []
  })
  store.promptMemory.saveNotes(id, notes)
  // A note is refused if she has since forgotten or deleted its source, which the reply may repeat.
  const hers = store.promptMemory.notesOf(id).length < notes.length && store.messages.get(id)
  if (!hers) return
  const next = (hers.position ?? 0) + 1
  for (const reply of store.messages.between(hers.conversationId, next, next)) {
    store.promptMemory.forget(reply.id)
    tracker.forget(reply.id)
  }
}
