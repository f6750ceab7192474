import type { Utterance } from '../beats/utterance.ts'
import { phrasesIn, type Phrase } from './noun-phrases.ts'
import { namesIn, worthOf } from './salience.ts'

/** A subject is mostly named by her. */
const IN_REPLY = 0.45
const SAID_ONCE = 0.6
const CLAUSE_END = /(?!(?<=\d)[.,:]\d)[^\p{L}\p{N}'’ £$€-]+| - /u

/** What the messages are about, best first, with no word in two of them. */
export function namingPhrases(utterances: Utterance[], count: number): Phrase[] {
  const worth = worthOf(utterances)
  const names = new Set(utterances.flatMap(({ text }) => namesIn(text)))
  const keepsCapital = (word: string) => names.has(word.replace(/['’-].*/, '')) || /^\p{Lu}{2,3}s?$/u.test(word)
  const recurs = ({ from, stems }: Phrase) =>
    utterances.some((other) => other !== from && stems.some((stem) => other.stems.has(stem)))

  const ranked = utterances
    .flatMap((from, turn) => {
      if (from.metadata.author === 'code') return []
      const readable = from.text === from.text.toUpperCase() ? from.text.toLowerCase() : from.text
      return readable
        .split(CLAUSE_END)
        .map((clause) => clause.match(/[\p{L}\p{N}£$€]\S*/gu) ?? [])
        .flatMap((words) =>
          phrasesIn(
            words.map((word) => (keepsCapital(word) ? word : word.toLowerCase())),
            from,
          ),
        )
        .map(({ likelihood, ...phrase }) => {
          const weights = phrase.stems.map((stem) => (worth.get(stem) ?? 0) * Math.min(1, (stem.length + 1) / 5))
          const weight = Math.max(...weights) + weights.reduce((sum, one) => sum + one, 0) / 2
          return {
            phrase,
            score:
              (weight * likelihood * (recurs(phrase) ? 1 : SAID_ONCE) * (from.role === 'user' ? 1 : IN_REPLY)) /
              (1 + turn / 3),
          }
        })
    })
    .sort((first, second) => second.score - first.score)

  const best: Phrase[] = []
  // A noun that comes up once, later on, is a detail.
  const isSecondSubject = (phrase: Phrase) => phrase.isSure && (phrase.from === utterances[0] || recurs(phrase))
  for (const { phrase } of ranked) {
    if (best.length === count) break
    if (best.length === 0 || (isSecondSubject(phrase) && best.every((other) => isApart(phrase, other))))
      best.push(phrase)
  }
  return best
}

/** As they would stand in a sentence, in the order they came up. */
export function inOrder(phrases: Phrase[]): string[] {
  const place = ({ from, text }: Phrase) => from.text.toLowerCase().indexOf(text.toLowerCase())
  return phrases
    .toSorted((first, second) => first.from.id - second.from.id || place(first) - place(second))
    .map(({ inSentence }) => inSentence)
}

export function isApart(first: Phrase, second: Phrase): boolean {
  return !first.stems.some((stem) => second.stems.some((other) => stem.includes(other) || other.includes(stem)))
}
