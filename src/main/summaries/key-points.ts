import type { Utterance } from '../beats/utterance.ts'
import { stemsOf } from '../language/cues.ts'
import { wordsOf } from '../language/text.ts'
import type { KeyPoint } from '../storage/key-points.ts'
import { quotesOf, type Quote } from './quotes.ts'
import { choose, earliness, hasParticulars, standingAlone, substanceOf, worthOf } from './salience.ts'
import { trimmed } from './trimming.ts'

export const MOST_KEY_POINTS = 5
const MOST_WORDS = 26
/** Of the beat's length, for the title and the key points together. */
const SHARE = 0.5
/** About two plain words that nothing else on the card has. */
const LEAST_GAIN = 1.9
/** The gain at which a point's importance is one half. */
const MIDDLING_GAIN = 5

/** The statements that add most to the title. */
export function keyPointsOf(utterances: Utterance[], title = ''): KeyPoint[] {
  const whole = utterances.map(({ text }) => text).join('')
  const room = {
    characters: whole.length * SHARE - title.length,
    words: utterances.reduce((sum, { text }) => sum + spacedWords(text), 0) * SHARE - spacedWords(title),
  }
  if (room.characters <= 0 || room.words <= 0) return []

  const worth = worthOf(utterances)
  const quotes = quotesOf(utterances).map((quote) => trimmed(quote, worth))
  return choose(
    quotes.filter((quote) => isStatement(quote) && !isLooseRemark(quote)),
    {
      worth,
      cost: ({ text }) => Math.max((text.length + 1) / room.characters, spacedWords(text) / room.words),
      favour: (quote) => standingAlone(quote) * earliness(quote) * substanceOf(quote, utterances),
      most: MOST_KEY_POINTS,
      least: LEAST_GAIN,
      known: stemsOf(title, utterances[0]?.language ?? 'en'),
    },
  ).map(({ from, text, gain }) => ({
    messageId: from.id,
    role: from.role,
    text,
    importance: gain / (gain + MIDDLING_GAIN),
  }))
}

/** The best few, left in their order. */
export function mostImportant<Point extends KeyPoint>(points: Point[], count = MOST_KEY_POINTS): Point[] {
  const best = new Set(points.toSorted((first, second) => second.importance - first.importance).slice(0, count))
  return points.filter((point) => best.has(point))
}

/** A request to Linden is no fact, and the written answer to it is the same every time. */
function isStatement({ from, isQuestion, text }: Quote): boolean {
  const { author, intent } = from.metadata
  const isRoutine = author === 'code' || (intent && !intent.startsWith('chat.'))
  return !isRoutine && !isQuestion && wordsOf(text).length <= MOST_WORDS
}

/** Linden's "He is going to a great university" says nothing once it stands by itself. */
function isLooseRemark(quote: Quote): boolean {
  const { from, text } = quote
  return from.metadata.author === 'model' && standingAlone(quote) < 1 && !hasParticulars(text, from.language)
}

function spacedWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0
}
