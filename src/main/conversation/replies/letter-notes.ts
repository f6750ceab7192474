import { catalogues } from '../../../shared/messages/catalogues.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { letterParts, scamSignsIn } from '../../understanding/letters.ts'

/** The signs of a scam in a text, by name. Empty where code finds none, which proves nothing. */
export function scamNotes(text: string, language: Language): string[] {
  const t = catalogues[language].safety
  const signs = scamSignsIn(text).map((sign) => t.signs[sign])
  return signs.length > 0 ? [t.signsFound(new Intl.ListFormat(language).format(signs))] : []
}

/** What code can say of a pasted letter. Empty if she has only mentioned one. */
export function letterNotes(text: string, language: Language): string[] {
  const t = catalogues[language].replies.letter
  const { sender, quotes } = letterParts(text, language)
  if (!sender && quotes.length === 0) return []
  return [...(sender ? [t.from(sender)] : []), ...(quotes.length > 0 ? [t.says(quotes)] : []), t.cannotVerify]
}
