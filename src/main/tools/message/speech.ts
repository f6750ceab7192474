import { capitalised } from '../../../shared/capitalised.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { messageCuesOf } from '../../language/message.ts'
import { isRole, wordsIn } from '../contacts/names.ts'

function mended(text: string, rules: [RegExp, string][]): string {
  return rules.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text)
}

/**
 * "She can keep her key" becomes "you can keep your key". Her words are left as they are wherever a pronoun may be
 * someone else's: after another person is mentioned, or with both "he" and "she" about.
 */
export function inDirectSpeech(text: string, isToSeveral: boolean, language: Language): string {
  const cues = messageCuesOf[language]
  const words = wordsIn(text, language)
  const spelling = words.map(({ start, end }) => text.slice(start, end).toLowerCase().replace('’', "'"))
  const candidates = isToSeveral ? cues.pronouns.slice(-1) : cues.pronouns.slice(0, -1)
  const isTelling = (word: string) => cues.pronouns.filter((forms) => Object.hasOwn(forms, word)).length === 1
  const used = candidates.filter((forms) => spelling.some((word) => Object.hasOwn(forms, word) && isTelling(word)))
  const [forms] = used
  if (!forms || used.length > 1) return text

  const places = spelling.flatMap((word, index) => (Object.hasOwn(forms, word) ? [index] : []))
  const hasOther = words
    .slice(0, places.at(-1))
    .some((word) => isRole(word) || (word.kind === 'other' && word.isCapital && !cues.weekday.test(word.text)))
  // "Their" alone is as often anybody's: "somebody will break their neck".
  const isAnybody = isToSeveral && spelling[places[0] ?? 0] !== Object.keys(forms)[0]
  if (hasOther || isAnybody || places.some((index) => forms[spelling[index] ?? ''] === null)) return text

  const direct = places.reduceRight((result, index) => {
    const [word, next, pronoun = ''] = [words[index], words[index + 1], spelling[index]]
    const isOwner = next?.isJoined && !cues.afterObject.test(next.text)
    const form = (isOwner ? cues.owners[pronoun] : undefined) ?? forms[pronoun] ?? pronoun
    return result.slice(0, word?.start) + (word?.isCapital ? capitalised(form) : form) + result.slice(word?.end)
  }, text)
  return mended(direct, cues.agreements)
}

/** A clause of hers with the spelling and word order that it has on its own. */
export function asMainClause(words: string, language: Language): string {
  return mended(words, messageCuesOf[language].mainClause)
}

export function asSentence(words: string): string {
  return capitalised(words) + (/[\p{L}\p{N}]$/u.test(words) ? '.' : '')
}
