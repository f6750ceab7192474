import { detailsSchema } from '../exchange/archive/format.ts'
import type { Archive, ArchivedConversation, ArchivedMessage, ArchivedPart } from '../exchange/archive/format.ts'
import { seenCount } from '../exchange/archive/unseen.ts'
import { cardIdOf } from '../storage/beats.ts'
import type { PlacedMessage } from '../storage/messages.ts'
import type { Store } from '../storage/store.ts'
import type { Core } from './core.ts'

const BATCH = 32
const PLAIN_TALK: ArchivedPart = { category: 'regular', intent: null }

interface Counting {
  isPreview?: boolean
  /** Before each conversation, with the number of its messages that are here already. */
  onConversation: (seen: number, isNew: boolean) => Promise<void>
  onAdded: (count: number) => Promise<void>
}

/** Stores, hidden, the conversations of one of Linden's own exports that are not here yet. */
export async function unarchive(
  core: Core,
  archive: Archive,
  { isPreview, onConversation, onAdded }: Counting,
): Promise<void> {
  const added = new Set<number>()
  for (const conversation of archive.conversations) {
    const seen = seenCount(core.store, conversation, added)
    const unseen = conversation.messages.length - seen
    await onConversation(seen, unseen > 0)
    if (isPreview) await onAdded(unseen)
    else if (unseen > 0) added.add(await addConversation(core, conversation, seen, onAdded))
  }
}

/** What she has said or set here goes before the export. */
export function addUnsetPreferences(store: Store, { preferences }: Archive): void {
  const held = store.preferences.read()
  store.preferences.save(Object.fromEntries(Object.entries(preferences).filter(([kind]) => !(kind in held))), null)
}

/** From its message at `first`. Its parts are taken as they were and not judged again, so what was private stays so. */
async function addConversation(
  core: Core,
  conversation: ArchivedConversation,
  first: number,
  onAdded: Counting['onAdded'],
): Promise<number> {
  const { store, tracker, models } = core
  const { startedAt, importKey, topic, messages } = conversation
  const sourceKey = first === 0 && importKey && !store.conversations.hasSource(importKey) ? importKey : null
  const time = Date.parse(first === 0 ? startedAt : (messages[first]?.sentAt ?? startedAt))
  const conversationId = store.conversations.addHidden(time, sourceKey)

  for (let start = first; start < messages.length; start += BATCH) {
    const batch = messages.slice(start, start + BATCH)
    const vectors = await Promise.all(batch.map(({ text }) => models.embedder.embed(text)))
    store.transaction(() => {
      for (const [index, message] of batch.entries()) {
        const { id } = addMessage(store, conversationId, message)
        const vector = vectors[index]
        if (vector) store.vectors.save(id, vector)
      }
    })
    await onAdded(batch.length)
  }

  store.transaction(() => {
    const cardIds = addParts(core, conversationId, messages, first)
    tracker.close(conversationId)
    // Nothing waits for her answer here, so no card may say that it does.
    cardIds.forEach(store.cards.dismiss)
    if (topic)
      store.topics.place({
        conversationId,
        topicId: store.topics.named(topic),
        isPinned: true,
        stems: [],
        vector: null,
      })
  })
  return conversationId
}

function addMessage(store: Store, conversationId: number, archived: ArchivedMessage): PlacedMessage {
  const { role, language, text, sentAt, cutShort, isTaskReply, isForgotten, speaker } = archived
  const message = store.messages.add({
    conversationId,
    role,
    language,
    state: (!isTaskReply && cutShort) || 'done',
    timestamp: Date.parse(sentAt),
    content: text,
    metadata: { ...detailsSchema.parse(archived), ...(isTaskReply && { parts: [] }) },
  })
  if (isForgotten) store.promptMemory.forget(message.id)
  if (speaker) store.conversations.addSpeaker(conversationId, speaker)
  return message as PlacedMessage
}

/** Returns the ids of their cards. */
function addParts({ store, tracker }: Core, conversationId: number, messages: ArchivedMessage[], first: number) {
  const starts = [...messages.keys()].filter((index) => index === first || (index > first && messages[index]?.opens))
  const opening = messages.slice(0, first + 1).findLast(({ opens }) => opens)?.opens ?? PLAIN_TALK
  const beatIds = new Map<number | undefined, number>()

  return starts.map((start, index) => {
    const { category, intent, isCorrected, resumes, within } = messages[start]?.opens ?? opening
    const startIndex = start - first
    const beat = tracker.restore({
      id: null,
      conversationId,
      category,
      startIndex,
      endIndex: (starts[index + 1] ?? messages.length) - first - 1,
      resumesId: beatIds.get(resumes) ?? null,
      parentId: beatIds.get(within) ?? null,
      metadata: { intent, confidence: 1 },
    })
    beatIds.set(start, beat.id)
    const [message] = store.messages.between(conversationId, startIndex, startIndex)
    if (message && isCorrected && messages[start]?.opens) store.corrections.save(message.id, category)
    return cardIdOf(beat)
  })
}
