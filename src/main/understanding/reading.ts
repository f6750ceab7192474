import { categoryOf, INTENTS, type Intent } from '../../shared/intents.ts'
import { CATEGORIES, SAFETY_KINDS, type Category, type SafetyKind } from '../../shared/vocabulary.ts'
import { intentInput } from './features.ts'
import { fitted, predict } from './network.ts'
import { urgentByWords } from './urgent-words.ts'

/** What a message is taken for, on its own. */
export interface Reading {
  category: Category
  safety: SafetyKind | null
  odds: Record<Category, number>
  /** The likeliest intent within each category, for when the conversation around it settles the category. */
  intents: Record<Category, Intent>
}

const SAFETY_THRESHOLD = 0.4

export function read(text: string, vector: Float32Array | null): Reading {
  const probabilities = predict(fitted('intents'), intentInput(text, vector))
  const probabilityOf = (intent: Intent) => probabilities[INTENTS.indexOf(intent)] ?? 0
  const safety =
    urgentByWords(text) ?? SAFETY_KINDS.find((kind) => probabilityOf(`safety.${kind}`) > SAFETY_THRESHOLD) ?? null

  const within = (category: Category) => INTENTS.filter((intent) => categoryOf(intent) === category)
  const odds = perCategory((category) => within(category).reduce((sum, intent) => sum + probabilityOf(intent), 0))
  const intents = perCategory((category) =>
    likeliest(
      within(category).filter((intent) => !intent.startsWith('safety.')),
      probabilityOf,
    ),
  )
  if (safety) return { category: 'regular', safety, odds, intents: { ...intents, regular: `safety.${safety}` } }
  return { category: likeliest(CATEGORIES, (category) => odds[category]), safety, odds, intents }
}

function perCategory<Value>(valueOf: (category: Category) => Value): Record<Category, Value> {
  return { regular: valueOf('regular'), function: valueOf('function'), meta: valueOf('meta') }
}

function likeliest<Option>(options: readonly Option[], probabilityOf: (option: Option) => number): Option {
  return options.reduce((best, option) => (probabilityOf(option) > probabilityOf(best) ? option : best))
}
