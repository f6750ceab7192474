import { categoryOf, INTENTS, type Intent } from '../../shared/intents.ts'
import { CATEGORIES, type Category, type SafetyKind } from '../../shared/vocabulary.ts'
import { languageOf } from '../language/cues.ts'
import { intentInput } from './features.ts'
import { fitted, predict } from './network.ts'
import { urgentByWords } from './urgent-words.ts'

/** What a message is taken for, on its own. */
export interface Reading {
  category: Category
  safety: SafetyKind | null
  /** The alarm may be a false one, and the reply should allow for that. */
  isAlarmUnsure: boolean
  /** The conversation around it cannot change its category: it is pasted, dangerous, or like one she has corrected. */
  isCertain: boolean
  odds: Record<Category, number>
  /** The likeliest intent within each category, for when the conversation around it settles the category. */
  intents: Record<Category, Intent>
}

/** A missed danger costs far more than a needless number, so it raises the alarm at less than an even chance. */
const ALARM_ABOVE = { urgent: 0.33, other: 0.5, sure: 0.85 }
/** Someone else's text must never be carried out as her request. Nobody types a request this long. */
const PASTED = { above: 0.3, length: 1200 }

const ORDINARY = Object.groupBy(
  INTENTS.filter((intent) => !intent.startsWith('safety.')),
  categoryOf,
)

export function read(text: string, vector: Float32Array | null, network = fitted('intents')): Reading {
  const probabilities = predict(network, intentInput(text, vector, languageOf(text, 'en')))
  const probabilityOf = (intent: Intent) => probabilities[INTENTS.indexOf(intent)] ?? 0
  const alarm = alarmOf(text, (kind) => probabilityOf(`safety.${kind}`))
  const { safety } = alarm

  const odds = { regular: 0, function: 0, meta: 0 }
  for (const intent of INTENTS) odds[categoryOf(intent)] += probabilityOf(intent)
  const best = (category: Category) => likeliest(ORDINARY[category] ?? [], probabilityOf)
  const intents = { regular: best('regular'), function: best('function'), meta: best('meta') }
  const isLetter = probabilityOf('chat.letter') > PASTED.above
  const isPasted = isLetter || text.length > PASTED.length
  const reading = {
    category: likeliest(CATEGORIES, (category) => odds[category]),
    ...alarm,
    isCertain: false,
    odds,
    intents,
  }
  if (!safety && !isPasted) return reading

  const pasted = isLetter || !intents.regular.startsWith('chat.') ? 'chat.letter' : intents.regular
  return asCategory({ ...reading, intents: { ...intents, regular: safety ? `safety.${safety}` : pasted } }, 'regular')
}

function alarmOf(text: string, probabilityOf: (kind: SafetyKind) => number): Pick<Reading, 'safety' | 'isAlarmUnsure'> {
  const byWords = urgentByWords(text)
  if (byWords) return { safety: byWords, isAlarmUnsure: false }
  const urgency = probabilityOf('emergency') + probabilityOf('self-harm')
  if (urgency > ALARM_ABOVE.urgent) {
    return {
      safety: likeliest(['emergency', 'self-harm'] as const, probabilityOf),
      isAlarmUnsure: urgency < ALARM_ABOVE.sure,
    }
  }
  const other = likeliest(['scam', 'medication'] as const, probabilityOf)
  return { safety: probabilityOf(other) > ALARM_ABOVE.other ? other : null, isAlarmUnsure: false }
}

/** The same reading, with no doubt left about its category. */
export function asCategory(reading: Reading, category: Category): Reading {
  return { ...reading, category, isCertain: true, odds: { regular: 0, function: 0, meta: 0, [category]: 1 } }
}

export function likeliest<Option>(options: readonly Option[], probabilityOf: (option: Option) => number): Option {
  return options.reduce((best, option) => (probabilityOf(option) > probabilityOf(best) ? option : best))
}

/** A text from a file is someone else's, whatever it reads like. */
export function asLetter(reading: Reading): Reading {
  return reading.safety
    ? reading
    : asCategory({ ...reading, intents: { ...reading.intents, regular: 'chat.letter' } }, 'regular')
}
