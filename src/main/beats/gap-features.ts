import { CATEGORIES, type Category } from '../../shared/vocabulary.ts'
import { cuesOf } from '../language/cues.ts'
import { plain } from '../language/text.ts'
import { phrasesIn, piecesOf, tokensOf } from '../understanding/features.ts'
import { inputOf, type Input } from '../understanding/network.ts'
import type { Reading } from '../understanding/reading.ts'
import type { Intent } from '../../shared/intents.ts'
import { accepts, asks, leavesQuestion } from './status.ts'
import { centreOf, likeness, similarity, stemsIn, type Utterance } from './utterance.ts'

/** The place just before `candidate`. */
export interface Gap {
  /** A few messages from before the open beat. */
  earlier: Utterance[]
  /** The open beat, up to the gap. */
  topic: Utterance[]
  category: Category
  /** What the open beat's first message was taken for. */
  intent: Intent | null
  candidate: Utterance
  reading: Reading
  /** The message after the candidate, once there is one. */
  next: Utterance | null
}

export const EARLIER_MESSAGES = 12
/** Anything longer is just long. */
const LONG = { characters: 150, stems: 12 }

/** How much a message has in common with a stretch of others, by meaning and by words. */
function closeness(one: Utterance | null | undefined, others: Utterance[]): number[] {
  if (!one || others.length === 0) return [0, 0, 0, 0, 0]
  const nearest = Math.max(...others.map(({ vector }) => similarity(one.vector, vector)))
  return [similarity(one.vector, centreOf(others)), nearest, ...likeness(one.stems, stemsIn(others))]
}

function shape(utterance: Utterance | null | undefined): number[] {
  if (!utterance) return [0, 0, 0, 0, 0, 0, 0]
  const { text, stems, language } = utterance
  const leansBack = cuesOf[language].leansBack.test(plain(text))
  return [
    1,
    Math.log1p(Math.min(text.length, LONG.characters)) / 4,
    Math.log1p(Math.min(stems.size, LONG.stems)) / 2,
    ...[leavesQuestion(utterance), asks(utterance), accepts(utterance), leansBack].map(Number),
  ]
}

export function gapInput({ earlier, topic, category, intent, candidate, reading, next }: Gap): Input {
  const [previous, beforeThat] = [topic.at(-1), topic.at(-2)]
  // A model ends almost any reply with a question, so its wording says nothing of what she will do next.
  const isByModel = previous?.metadata.author === 'model'
  const words = {
    candidate: tokensOf(candidate.text),
    previous: tokensOf(isByModel ? '' : (previous?.text ?? '')),
    next: tokensOf(next?.text ?? ''),
  }
  const hers = topic.filter(({ role }) => role === 'user')
  // A word that the open beat has already used is marked, which is how "it is the roses again" differs from new roses.
  const known = stemsIn(topic)
  const marked = (list: string[], mark: string, { language }: Utterance) =>
    ['^', ...list, '$'].map((word) => [
      ...piecesOf(word),
      `@${mark}`,
      `@${mark}:${known.has(word.replace(cuesOf[language].ending, ''))}`,
    ])

  return inputOf(
    [
      phrasesIn(words.candidate.slice(0, 3), `${candidate.role} opens`),
      phrasesIn(words.candidate, 'says'),
      phrasesIn(words.previous.slice(-14), 'after'),
      phrasesIn(tokensOf(beforeThat?.text ?? '').slice(0, 10), 'before that'),
      phrasesIn(words.next.slice(0, 8), 'then'),
    ],
    [
      ...marked(words.previous.slice(-14), 'previous', candidate),
      ...marked(words.candidate.slice(0, 24), candidate.role, candidate),
      ...marked(words.next.slice(0, 10), 'next', candidate),
    ],
    [
      ...[topic, hers, hers.slice(-2), topic.slice(-1), topic.slice(-2, -1), topic.slice(0, 1), earlier].flatMap(
        (others) => closeness(candidate, others),
      ),
      ...[topic, topic.slice(-2), [candidate], earlier].flatMap((others) => closeness(next, others)),
      ...closeness(previous, topic.slice(0, -1)),
      ...[candidate, isByModel ? null : previous, beforeThat, next].flatMap(shape),
      ...CATEGORIES.flatMap((one) => [
        reading.odds[one],
        Math.log(reading.odds[one] + 0.001) / 5,
        Number(one === category),
      ]),
      reading.odds[category],
      Math.log(topic.length) / 2,
      ...[
        topic.length <= 2,
        candidate.role === 'user',
        candidate.language === 'sv',
        candidate.vector !== null,
        isByModel,
        cuesOf[candidate.language].pointsBack.test(plain(candidate.text)),
        reading.intents[category] === intent,
        intent === 'chat.greeting',
        ...(['chat.talk', 'chat.question', 'chat.greeting', 'chat.thanks', 'chat.goodbye'] as const).map(
          (one) => reading.intents.regular === one,
        ),
      ].map(Number),
    ],
  )
}
