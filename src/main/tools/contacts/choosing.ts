import type { Language } from '../../../shared/vocabulary.ts'
import { plain } from '../../language/text.ts'

export const MOST_CHOICES = 3

/** Labels for buttons, numbered where two would otherwise read the same. */
export function distinct(labels: string[]): string[] {
  return new Set(labels).size === labels.length ? labels : labels.map((label, index) => `${index + 1}. ${label}`)
}

/** The option whose button she pressed, or whose number she typed. */
export function pressed<Option>(text: string, options: Option[], labels: string[]): Option | undefined {
  return options.find((_, index) => [plain(labels[index] ?? ''), String(index + 1)].includes(plain(text)))
}

export function listed(labels: string[], type: 'conjunction' | 'disjunction', language: Language): string {
  return new Intl.ListFormat(language, { type }).format(labels)
}
