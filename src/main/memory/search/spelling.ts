import { distance } from 'fastest-levenshtein'
import { stemmer } from 'stemmer'
import type { Language } from '../../../shared/vocabulary.ts'
import { cuesOf } from '../../language/cues.ts'

/** Shorter words are too often a letter away from another, or inside one. */
const SHORTEST = { forEnding: { en: 4, sv: 3 }, forSlip: 4, forTwoSlips: 8, inCompound: 4 }

/** A word of a query, in the forms in which it is looked for. */
export interface Spelling {
  word: string
  /** As the text index stems it, by English rules. */
  root: string
  /** Without its own language's ending, where that leaves enough to go by. */
  stem: string | null
  language: Language
}

export function spellingOf(word: string, language: Language): Spelling {
  const stem = stemOf(word, language)
  const hasStem = /^\p{L}+$/u.test(word) && stem.length >= SHORTEST.forEnding[language]
  return { word, language, root: stemmer(word), stem: hasStem ? stem : null }
}

export function stemOf(word: string, language: Language): string {
  const stem = (language === 'sv' ? word.replace(/(?<=....)a(?:des?|ts?|s)$/, 'a') : word).replace(
    cuesOf[language].ending,
    '',
  )
  // "Nyckel", "nyckeln" and "nycklar" share only "nyck", and "dottern" has no ending by the usual rule.
  return language === 'sv'
    ? stem.replace(/(?<=....)(?:e[lr]n?|(?<![aeiouyåäö])[lr])$/, '').replace(/(.)\1$/, '$1')
    : stem
}

/** Swedish joins its words, so "nyckel" is in "reservnyckeln", and "höftoperation" has "höften" in it. */
export function sharesCompound({ word, stem, language }: Spelling, other: string): boolean {
  if (language !== 'sv' || stem === null || cuesOf.sv.commonWords.has(other)) return false
  const holds = (whole: string, part: string) =>
    part.length >= SHORTEST.inCompound && whole.length >= part.length + SHORTEST.inCompound && whole.includes(part)
  return (
    holds(other, stem) || (word.includes(other.slice(0, SHORTEST.inCompound)) && holds(word, stemOf(other, language)))
  )
}

/** How far `other`, which is stemmed, is from what she typed. Infinity if it cannot be what she meant. */
export function slipsTo({ word, root }: Spelling, other: string): number {
  if (Math.min(word.length, other.length + 1) < SHORTEST.forSlip || /\d/.test(word)) return Infinity
  if (other.length > word.length + 1 || other.length < word.length - 4) return Infinity
  const slipsFrom = (form: string) => {
    const slips = isSwap(form, other) ? 1 : distance(undotted(form), undotted(other))
    return slips <= (other.length >= SHORTEST.forTwoSlips ? 2 : 1) ? slips : Infinity
  }
  // A slip can keep the stemmer from finding the ending, so the word's start is tried too, as a worse guess.
  const byStart = other.length > SHORTEST.forSlip ? slipsFrom(word.slice(0, other.length)) + 0.5 : Infinity
  return Math.min(slipsFrom(root), slipsFrom(word), byStart)
}

function undotted(word: string): string {
  return /[åäöé]/.test(word) ? word.normalize('NFD').replaceAll(/\p{M}/gu, '') : word
}

function isSwap(first: string, second: string): boolean {
  let at = 0
  while (at < first.length && first[at] === second[at]) at++
  return first.slice(0, at) + first.charAt(at + 1) + first.charAt(at) + first.slice(at + 2) === second
}
