import { memoryMessages } from '../../../shared/messages/memory.ts'
import type { PageKind } from '../../../shared/things-view.ts'
import type { Language, Tool } from '../../../shared/vocabulary.ts'
import { needsHerWords } from '../../memory/asking.ts'
import { recalledNotes } from '../../memory/prompt-notes.ts'
import type { PlacedMessage } from '../../storage/messages.ts'
import type { Scene } from '../../tools/tool.ts'
import { requestsIn, toolOf } from '../../understanding/requests.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import { placeAsChat } from '../turn/as-chat.ts'
import type { Core } from '../core.ts'
import type { Understood } from '../turn/new-message.ts'
import type { Remembered } from './recalling.ts'
import { byCode, byModel, type Body } from './reply-body.ts'

/** The tools whose questions her talk may also answer. Not reminders: only her recorded answer says whether she took her tablets. */
const HOLDS: Partial<Record<Tool, PageKind[]>> = {
  notes: ['notes'],
  contacts: ['contacts'],
  calendar: ['events', 'reminders'],
  bills: ['bills'],
  clock: ['events', 'reminders'],
}

/** At the end of a longer story, a question is seldom meant to be looked up. */
const LONGEST_QUESTION = 140

/** Whether a message asks for something that she has said, rather than for a tool's records, help or general knowledge. */
export function isForMemory(
  core: Core,
  { text, reading, vector, remembered }: Understood & { text: string },
  scene: Scene,
): boolean {
  const { asking, recall } = remembered
  const intent = reading.intents[reading.category]
  if (!asking || reading.safety || (intent === 'chat.letter' && reading.isCertain)) return false
  const strength = recall?.quotes[0] ? recall.strength : 'none'
  const isPersonal = needsHerWords(asking) && (strength === 'sure' || text.length <= LONGEST_QUESTION)
  const isFound = strength === 'sure' || (isPersonal && strength === 'likely')
  if (intent.startsWith('chat.'))
    return isPersonal || (isFound && (recall?.isCorrected === true || !canChat(core, scene.language)))
  const tool = toolOf(intent)
  if (!tool) return isFound

  // The saved record stands over anything said in passing.
  const [request] = requestsIn(text, tool, vector, scene)
  if (!request || recall?.things[0]) return false
  if (asking === 'whatWasSaid') return true
  if (HOLDS[request.tool]?.some((kind) => recall?.savedKinds.includes(kind)) ?? true) return false
  const asksForRecords = request.isNamed || request.tool === 'clock' || readWhen(text, scene).date !== null
  if (asksForRecords || request.verb !== 'read') return strength === 'sure'
  return strength !== 'none' || (isPersonal && request.tool === 'notes')
}

function canChat({ models }: Core, language: Language): boolean {
  return models.chat()?.languages.includes(language) ?? false
}

/** Answers with her own words in view, so that she need not take the model's for it. */
export function fromMemory(core: Core, message: PlacedMessage, { reading, remembered }: Understood): Body {
  const { store, clock } = core
  const { language } = message
  placeAsChat(core, message, reading, 'question')
  if (remembered.recall)
    store.promptMemory.saveNotes(message.id, recalledNotes(remembered.recall, { language, now: clock.now() }))

  const text = answerFromMemory(remembered, language, canChat(core, language))
  const body = text ? byCode({ text }, 'done') : byModel(core, message)
  return { ...body, metadata: { ...body.metadata, isFromMemory: true } }
}

/** What code says to a question about her own life. Null where the model may answer from what was found. */
function answerFromMemory({ asking, recall }: Remembered, language: Language, hasModel: boolean): string | null {
  const t = memoryMessages[language]
  if (!recall) return t.cannotLook
  if (recall.strength === 'sure') return hasModel && (asking === 'aboutHer' || asking === 'fact') ? null : t.found
  if (recall.quotes.length > 0) return t.nearest
  return asking === 'aboutHer' ? t.neverSaid : t.neverDiscussed
}
