import { memoryMessages } from '../../shared/messages/memory.ts'
import type { Language } from '../../shared/vocabulary.ts'
import { recalledNotes } from '../memory/notes.ts'
import type { PlacedMessage } from '../storage/messages.ts'
import type { Scene } from '../tools/tool.ts'
import { asCategory } from '../understanding/reading.ts'
import { requestsIn, toolOf } from '../understanding/requests.ts'
import type { Core } from './core.ts'
import type { Understood } from './new-message.ts'
import type { Remembered } from './remembering.ts'
import { byCode, type Body } from './reply-body.ts'

/** Whether a message asks for something that she has said, rather than something that a tool holds or Linden's help. */
export function isForMemory(
  { text, reading, vector, remembered }: Understood & { text: string },
  scene: Scene,
): boolean {
  const { asking, recall } = remembered
  if (!asking || reading.safety || (reading.intents.regular === 'chat.letter' && reading.isCertain)) return false
  const wasSaid = recall !== null && recall.isSure && recall.quotes.length > 0
  if (reading.category === 'meta') return wasSaid
  const tool = toolOf(reading.intents[reading.category])
  if (!tool) return wasSaid || reading.intents.regular.startsWith('chat.')

  // The saved record stands over anything said in passing.
  const [request] = requestsIn(text, tool, vector, scene)
  if (recall?.isAnySaved || request?.verb !== 'read') return false
  return wasSaid || tool === 'notes' || asking !== 'aboutHer'
}

/** Answers with her own words in view, so that she need not take the model's for it. */
export function fromMemory(core: Core, message: PlacedMessage, { reading, remembered }: Understood): Body {
  const { store, tracker, models, clock } = core
  const { language, conversationId } = message
  const intent = 'chat.question'
  const [open] = store.beats.latest(conversationId, 1)
  message.metadata = { ...message.metadata, intent }
  const asChat = asCategory({ ...reading, intents: { ...reading.intents, regular: intent } }, 'regular')
  tracker.add(message, asChat, open?.category === 'regular' ? undefined : 'starts')
  if (remembered.recall)
    store.promptMemory.saveNotes(message.id, recalledNotes(remembered.recall, { language, now: clock.now() }))

  const text = answerFromMemory(remembered, language, models.chat()?.languages.includes(language) ?? false)
  const body: Body = text ? byCode({ text }, 'done') : { state: 'writing', content: '', metadata: { author: 'model' } }
  return { ...body, metadata: { ...body.metadata, isFromMemory: true } }
}

/** What code says to a question about her own life. Null where the model may answer from what was found. */
function answerFromMemory({ asking, recall }: Remembered, language: Language, canChat: boolean): string | null {
  const t = memoryMessages[language]
  if (!recall) return t.cannotLook
  if (recall.isSure) return canChat && asking === 'aboutHer' ? null : t.found
  if (recall.quotes.length > 0) return t.nearest
  return asking === 'aboutHer' ? t.neverSaid : t.neverDiscussed
}
