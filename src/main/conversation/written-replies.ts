import { dateInFull, timeInFull } from '../../shared/dates.ts'
import { partsOf, type Intent } from '../../shared/intents.ts'
import { catalogues } from '../../shared/messages/catalogues.ts'
import { phoneNumbers, type Service } from '../../shared/phone-numbers.ts'
import { TEXT_SIZES, type Settings } from '../../shared/settings.ts'
import type { Country, HelpTopic, Language, Offer, SafetyKind } from '../../shared/vocabulary.ts'
import { cuesOf, isQuestion } from '../language/cues.ts'
import { plain, wordsOf } from '../language/text.ts'
import type { MessageMetadata } from '../storage/messages.ts'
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
  now: number
}

const LONGEST_ACKNOWLEDGEMENT = 6

/** The reply that code gives, or null where the model is to answer. */
export function writtenReply({
  text,
  language,
  intent,
  isFollowUp,
  isAlarmUnsure,
  settings,
  now,
}: Occasion): WrittenReply | null {
  const t = catalogues[language]
  const parts = partsOf(intent)
  if (parts.family === 'safety') {
    const notes = parts.kind === 'scam' ? scamNotes(text, language) : isAlarmUnsure ? [t.safety.mayBeMistaken] : []
    return { ...safetyReply(parts.kind, language, settings.country), notes }
  }
  if (parts.family === 'offline') return { text: t.replies.offline[parts.kind] }

  const isBrief = text.length < 100 && wordsOf(text).length <= LONGEST_ACKNOWLEDGEMENT && !isQuestion(text, language)
  if (parts.family === 'chat') {
    const { kind } = parts
    if (kind === 'personal') return { text: t.replies.personal }
    return isBrief && (kind === 'greeting' || kind === 'thanks' || kind === 'goodbye')
      ? { text: t.replies.courtesies[kind] }
      : null
  }
  if (isFollowUp && isBrief) {
    const { thanks, agreement, refusal } = cuesOf[language]
    if (thanks.test(plain(text))) return { text: t.replies.courtesies.thanks }
    if (agreement.test(plain(text)) || refusal.test(plain(text))) return { text: t.replies.allRight }
  }

  if (parts.family === 'help') return { text: t.help[parts.kind].text, offers: offersFor(parts.kind, settings) }
  const { text: limit } = t.replies.tools[parts.kind]
  return {
    text:
      parts.kind === 'clock'
        ? `${t.replies.now(dateInFull(now, language), timeInFull(now, language))} ${limit}`
        : limit,
  }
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

function offersFor(topic: HelpTopic, { textSize }: Settings): Offer[] {
  if (topic === 'language') return ['otherLanguage']
  const bigger: Offer[] = textSize === TEXT_SIZES.at(-1) ? [] : ['biggerText']
  if (topic === 'size') return textSize === TEXT_SIZES[0] ? bigger : [...bigger, 'smallerText']
  return topic === 'colours' || topic === 'voice' ? bigger : []
}
