import type { Utterance } from '../beats/utterance.ts'
import { chancesOf, isAkin, mentionsIn } from './heads.ts'
import { phraseAround, type Phrase } from './noun-phrases.ts'

/** What a phrase's chance is multiplied by. Set by hand. */
const FAVOUR = { notNoun: 0.25, fuller: 1.2, reply: 0.7 }
/** A second subject with less than this share of the first one's chance is a detail. */
const SECOND_SHARE = 0.5
/** Only the likeliest words are worth building a phrase around. */
const MOST_HEADS = 12

/** What the messages are about, best first, with no word in two of them. */
export function namingPhrases(utterances: Utterance[], count: number): Phrase[] {
  const mentions = mentionsIn(utterances)
  const chances = chancesOf(mentions)
  const heads = mentions
    .map((mention, index) => ({ mention, chance: chances[index] ?? 0 }))
    .sort((first, second) => second.chance - first.chance)
    .slice(0, MOST_HEADS)

  const [best, ...others] = heads
    .map(({ mention }) => {
      const phrase = phraseAround(mention)
      const named = heads.filter((head) => phrase.stems.some((stem) => isAkin(stem, head.mention.stem)))
      const favour =
        (phrase.isNoun ? 1 : FAVOUR.notNoun) *
        (phrase.stems.length > 1 ? FAVOUR.fuller : 1) *
        (phrase.from.role === 'user' ? 1 : FAVOUR.reply)
      return { phrase, score: favour * named.reduce((sum, { chance }) => sum + chance, 0) }
    })
    .sort((first, second) => second.score - first.score)
  if (!best) return []

  const chosen = [best.phrase]
  for (const { phrase, score } of others) {
    const isSubject = phrase.isNoun && score >= best.score * SECOND_SHARE
    if (isSubject && chosen.every((other) => isApart(phrase, other))) chosen.push(phrase)
  }
  return chosen.slice(0, count)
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
