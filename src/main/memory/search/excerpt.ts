import type { Marked } from '../../../shared/memory-view.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { cuesOf } from '../../language/cues.ts'
import { MEMORY_CUES } from '../../language/memory.ts'
import { plain, sentencesOf } from '../../language/text.ts'
import { coverageOf, likenessOf, type Term } from './terms.ts'

const LENGTH = { whole: 200, most: 320 }
const WORD = /([\p{L}\p{N}]+)/u

/** The part of a text that a query is about: whole sentences, unless one runs on for too long. */
export function excerptOf(text: string, terms: Term[], language: Language): string {
  if (text.length <= LENGTH.whole) return text.trim()
  const sentences = sentencesOf(around(text, terms, 10 * LENGTH.most))
  const scores = sentences.map((sentence) => coverageOf(sentence, terms))
  const at = scores.indexOf(Math.max(...scores))
  const leansBack = (index: number) => cuesOf[language].leansBack.test(plain(sentences[index] ?? ''))
  const goesOn = leansBack(at + 1) || MEMORY_CUES[language].correction.test(plain(sentences[at + 1] ?? ''))
  const joined = sentences.slice(Math.max(0, at - Number(leansBack(at))), at + 1 + Number(goesOn)).join('')
  return around(joined.trim(), terms, LENGTH.most)
}

/** Cut to about `length`, near the rarest of the terms that it holds. */
function around(text: string, terms: Term[], length: number): string {
  if (text.length <= length) return text
  const lower = text.toLowerCase()
  const [at = 0] = terms
    .toSorted((first, second) => second.weight - first.weight)
    .map(({ stem, word }) => lower.indexOf(stem ?? word))
    .filter((index) => index >= 0)
  const start = Math.max(0, Math.min(at - length / 2, text.length - length))
  const part = text.slice(start, start + length)
  const opened = start > 0 ? part.replace(/^\S{0,30}\s*/, '…') : part
  return start + length < text.length ? opened.replace(/\s*\S{0,30}$/, '…') : opened
}

export function marked(text: string, terms: Term[]): Marked {
  const named = terms.filter(({ isCommon }) => !isCommon)
  const pieces = ['']
  for (const part of text.split(WORD)) {
    if (WORD.test(part) && named.some((term) => likenessOf(term, part.toLowerCase()) > 0)) pieces.push(part, '')
    else pieces.push(`${pieces.pop() ?? ''}${part}`)
  }
  return pieces
}
