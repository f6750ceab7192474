import { catalogues } from '../../../shared/messages/catalogues.ts'
import { wordsOf } from '../../language/text.ts'
import { INSTRUCTIONS } from '../../memory/instructions.ts'
import type { PlacedMessage } from '../../storage/messages.ts'
import { withClaim } from '../../tools/claimants.ts'
import { withHolder } from '../../tools/holders.ts'
import { asCategory, type Reading } from '../../understanding/reading.ts'
import { requestsIn, toolOf } from '../../understanding/requests.ts'
import type { Core } from '../core.ts'
import { isInDoubt, settledDoubt } from './doubt.ts'
import { fromMemory, isForMemory } from '../replies/memory-reply.ts'
import { pickUpPreferences } from './preferences.ts'
import { notesFor, NOTHING_REMEMBERED, type Remembered } from '../replies/recalling.ts'
import { byCode, byModel, byTask, type Body } from '../replies/reply-body.ts'
import { isAboutSavedThing } from './saved-things.ts'
import { isAcknowledgement, writtenReply } from '../replies/written-replies.ts'

export interface Understood {
  reading: Reading
  vector: Float32Array | null
  remembered: Remembered
}

const PLAINLY_A_REQUEST = 0.9

/** Puts a message that answers no question in its beat, and chooses who replies: written words, a tool or the model. */
export function asNewMessage(core: Core, message: PlacedMessage, own: Understood): Body {
  const { tracker, tasks, registry, settings } = core
  const { language, position } = message
  const acknowledgement = pickUpPreferences(core, message, own.reading)
  if (acknowledgement) return acknowledgement
  const clarified = own.reading.safety ? null : clarifiedRequest(core, message)
  const scene = tasks.sceneFor(language)
  const said = clarified ?? { ...own, text: message.content, reading: withClaim(own.reading, message.content, scene) }
  const { text, vector } = said
  const isUnsure = isInDoubt(said.reading)
  const isHeld = (isUnsure || said.reading.category !== 'function') && isAboutSavedThing(said, registry, scene)
  if (!isHeld && isForMemory(core, said, scene)) return fromMemory(core, message, own)
  const reading = isHeld ? asCategory(said.reading, 'function') : said.reading
  const beat = tracker.add(message, reading, clarified ? 'continues' : placing(core, message, reading))

  // The beat settles the category, which is how "thank you" takes after what it thanks for.
  const intent = reading.intents[beat.category]
  message.metadata = { ...message.metadata, intent }
  message.metadata.promptNote =
    clarified?.text ?? (intent === 'chat.letter' ? INSTRUCTIONS[language].explainLetter : undefined)
  const isFirst = beat.startIndex === position
  if (isFirst && isUnsure && !isHeld)
    return byCode({ text: catalogues[language].replies.doubt, offers: ['asTask', 'asTalk'] }, 'done')

  const written = writtenReply({
    text,
    language,
    intent,
    isFollowUp: !isFirst && !clarified,
    isAlarmUnsure: reading.isAlarmUnsure,
    settings: settings.read(),
    name: core.store.preferences.read().name ?? null,
  })
  const tool = toolOf(intent)
  if (written) return byCode(written, 'done')
  if (!tool) {
    const body = byModel(core, message)
    if (body.state === 'writing') core.store.promptMemory.saveNotes(message.id, notesFor(core, message, own.remembered))
    return own.remembered.recall ? body : { ...body, metadata: { ...body.metadata, caveats: ['noRecall'] } }
  }

  const requests = requestsIn(text, tool, vector, scene).map((request) => withHolder(request, scene))
  message.metadata.intent = `task.${requests[0]?.tool ?? tool}`
  if (isFirst && message.metadata.intent !== intent) tracker.relabel(beat, message.metadata.intent)
  return byTask(
    requests.flatMap((request) =>
      tasks.start({
        tool: request.tool,
        draft: registry.tools[request.tool].begin(request, scene),
        language,
        messageId: message.id,
      }),
    ),
  )
}

/**
 * What answers a task has been taken already. So a tool is run only for what reads as a request by itself, and a
 * plain request is never left to the model because it seemed to carry on a chat.
 */
function placing(
  { store }: Core,
  { conversationId, content, language }: PlacedMessage,
  reading: Reading,
): 'starts' | undefined {
  const [open] = store.beats.latest(conversationId, 1)
  if (open?.category === 'function') return isAcknowledgement(content, language) ? undefined : 'starts'
  return reading.odds.function > PLAINLY_A_REQUEST && wordsOf(content.slice(0, 200)).length > 3 ? 'starts' : undefined
}

/** If `answer` says what her message before was meant as, that message, taken that way. */
function clarifiedRequest(
  { store, tracker, read }: Core,
  answer: PlacedMessage,
): (Understood & { text: string }) | null {
  const [request, question] = store.messages.between(answer.conversationId, answer.position - 2, answer.position - 1)
  const category = question?.metadata.offers?.includes('asTask') ? settledDoubt(answer) : null
  const beat = category && store.beats.get(request?.beatId ?? 0)
  if (!request || !beat) return null
  tracker.correct(beat, category)
  const vector = store.vectors.of(request.id)
  return { text: request.content, reading: read(request.content, vector), vector, remembered: NOTHING_REMEMBERED }
}
