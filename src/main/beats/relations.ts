import { CATEGORIES } from '../../shared/vocabulary.ts'
import { cardIdOf, type Beat } from '../storage/beats.ts'
import { phrasesIn, piecesOf, tokensOf } from '../understanding/features.ts'
import { fitted, inputOf, predict, type Input } from '../understanding/network.ts'
import { centreOf, likeness, similarity, stemsIn, type Utterance } from './utterance.ts'

export type EarlierBeat = Pick<Beat, 'category' | 'beatStatus' | 'embedding'> & {
  metadata: Pick<Beat['metadata'], 'stems'>
}

/** How many beats back a subject can be picked up. */
export const BEATS_IN_REACH = 8
const RESUMES_ABOVE = 0.45
const NESTS_ABOVE = 0.45

export function relationInput(opening: Utterance[], earlier: EarlierBeat): Input {
  const known = new Set(earlier.metadata.stems)
  const words = tokensOf(opening[0]?.text ?? '').slice(0, 20)
  return inputOf([phrasesIn(words.slice(0, 4), 'opens'), phrasesIn(words, 'says')], ['^', ...words].map(piecesOf), [
    ...[opening.slice(0, 1), opening].flatMap((part) => [
      similarity(centreOf(part), earlier.embedding),
      ...likeness(stemsIn(part), known),
    ]),
    Math.log1p(known.size) / 3,
    ...[
      opening.length > 1,
      opening[0]?.language === 'sv',
      earlier.beatStatus === 'incomplete',
      ...CATEGORIES.map((one) => one === earlier.category),
    ].map(Number),
  ])
}

/**
 * How a beat that has just opened stands to those before it, which are given oldest first. After an interruption it may
 * resume one of them. Straight after a related one it is a subtopic of that.
 */
export function relationsOf(
  opening: Utterance[],
  category: Beat['category'],
  before: Beat[],
): Pick<Beat, 'resumesId' | 'parentId'> {
  const closest = before
    .filter((beat) => beat.category === category && !beat.metadata.intent?.startsWith('safety.'))
    .map((beat) => ({ beat, odds: predict(fitted('relations'), relationInput(opening.slice(0, 2), beat))[1] ?? 0 }))
    .toSorted((first, second) => second.odds - first.odds)[0]
  if (!closest) return { resumesId: null, parentId: null }

  const { beat, odds } = closest
  const cardId = cardIdOf(beat)
  if (beat !== before.at(-1)) return { resumesId: odds > RESUMES_ABOVE ? cardId : null, parentId: null }
  return { resumesId: null, parentId: category === 'regular' && odds > NESTS_ABOVE ? (beat.parentId ?? cardId) : null }
}
