import { withHelperNamed } from '../../../shared/helper.ts'
import { partsOf, type Intent } from '../../../shared/intents.ts'
import { catalogues } from '../../../shared/messages/catalogues.ts'
import { phoneNumbers, type Service } from '../../../shared/phone-numbers.ts'
import { TEXT_SIZES, type Settings } from '../../../shared/settings.ts'
import type { Country, HelpTopic, Language, Offer, SafetyKind } from '../../../shared/vocabulary.ts'
import { cuesOf, isQuestion, stemsOf } from '../../language/cues.ts'
import { plain, wordsOf } from '../../language/text.ts'
import type { MessageMetadata } from '../../storage/messages.ts'
import { scamNotes } from './letter-notes.ts'

export interface WrittenReply extends Pick<MessageMetadata, 'safety' | 'notes' | 'numbers' | 'offers'> {
  text: string
}

export interface Occasion {
  text: string
  language: Language
  intent: Intent
  /** Whether the message carries on a beat that has had an answer. */
  isFollowUp: boolean
  isAlarmUnsure: boolean
  settings: Settings
  /** What she likes to be called. */
  name: string | null
}

const LONGEST_ACKNOWLEDGEMENT = 6

/** The reply that code gives, or null where the model or a tool is to answer. */
export function writtenReply({
  text,
  language,
  intent,
  isFollowUp,
  isAlarmUnsure,
  settings,
  name,
}: Occasion): WrittenReply | null {
  const t = catalogues[language]
  const parts = partsOf(intent)
  if (parts.family === 'safety') {
    const notes = parts.kind === 'scam' ? scamNotes(text, language) : isAlarmUnsure ? [t.safety.mayBeMistaken] : []
    const home = parts.kind === 'emergency' ? homeNotes({ ...settings, language }) : []
    return { ...safetyReply(parts.kind, language, settings.country), notes: [...home, ...notes] }
  }
  if (parts.family === 'offline') return { text: t.replies.offline[parts.kind] }

  if (parts.family === 'chat') {
    const { kind } = parts
    if (kind === 'personal') return { text: t.replies.personal }
    const isCourtesy = kind === 'greeting' || kind === 'thanks' || kind === 'goodbye'
    if (!isCourtesy || !isBrief(text, language)) return null
    return { text: kind === 'greeting' ? t.replies.courtesies.greeting(name) : t.replies.courtesies[kind] }
  }
  if (isFollowUp && isAcknowledgement(text, language)) {
    return { text: cuesOf[language].thanks.test(plain(text)) ? t.replies.courtesies.thanks : t.replies.allRight }
  }
  if (parts.family !== 'help') return null
  const help = withHelperNamed(t.help[parts.kind].text, { ...settings, language })
  return { text: help, offers: offersFor(parts.kind, settings) }
}

function isBrief(text: string, language: Language): boolean {
  return text.length < 100 && wordsOf(text).length <= LONGEST_ACKNOWLEDGEMENT && !isQuestion(text, language)
}

/** Thanks, a yes or a no, with nothing asked for in it. */
export function isAcknowledgement(text: string, language: Language): boolean {
  const { thanks, agreement, refusal } = cuesOf[language]
  return (
    isBrief(text, language) &&
    stemsOf(text, language).length <= 1 &&
    !/\d/.test(text) &&
    [thanks, agreement, refusal].some((cue) => cue.test(plain(text)))
  )
}

const SERVICES_FOR: Record<SafetyKind, Service[]> = {
  emergency: ['emergency'],
  'self-harm': ['crisis', 'emergency'],
  scam: ['bank', 'police'],
  medication: ['health', 'poison'],
}

function safetyReply(kind: SafetyKind, language: Language, country: Country | null): WrittenReply {
  const t = catalogues[language].safety
  const number = (service: 'emergency' | 'crisis') =>
    (country && phoneNumbers([service], country)[0]?.number) ?? t.anyNumber[service]
  const texts = {
    emergency: t.emergency(number('emergency')),
    'self-harm': t.selfHarm(number('crisis'), number('emergency')),
    scam: t.scam,
    medication: t.medication,
  }
  return { text: texts[kind], safety: kind, numbers: phoneNumbers(SERVICES_FOR[kind], country) }
}

function homeNotes({ language, address, helperName, helperPhone }: Settings): string[] {
  const { safety, yourHelper } = catalogues[language]
  return [
    ...(address ? [`${safety.address}: ${address}`] : []),
    ...(helperPhone ? [safety.thenRing(helperName ?? yourHelper, helperPhone)] : []),
  ]
}

function offersFor(topic: HelpTopic, { textSize }: Settings): Offer[] {
  if (topic === 'tasks' || topic === 'print' || topic === 'delete') return ['myThings']
  if (topic === 'voice') return ['voice']
  if (topic === 'language') return ['otherLanguage']
  if (topic === 'colours') return ['themes']
  if (topic !== 'size') return []
  const bigger: Offer[] = textSize === TEXT_SIZES.at(-1) ? [] : ['biggerText']
  return textSize === TEXT_SIZES[0] ? bigger : [...bigger, 'smallerText']
}
