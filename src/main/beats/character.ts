import type { BeatType, Category } from '../../shared/vocabulary.ts'
import { cuesOf, type Cues } from '../language/cues.ts'
import { plain } from '../language/text.ts'
import type { BeatMetadata } from '../storage/beats.ts'
import { accepts, asks } from './status.ts'
import type { Utterance } from './utterance.ts'

type Move = BeatMetadata['dominantMove']

/** From this many of her messages, a beat has gone into its subject. */
const TURNS_FOR_EXPLORATION = 4
/** With this many naming words a message on average, a beat describes things rather than just acknowledges. */
const STEMS_FOR_DESCRIPTION = 3

function uses(
  cue: keyof Pick<Cues, 'misunderstanding' | 'refusal' | 'inference' | 'definition'>,
  { text, language }: Utterance,
) {
  return cuesOf[language][cue].test(plain(text))
}

function moveOf(utterance: Utterance): Move {
  if (uses('misunderstanding', utterance)) return 'clarify'
  if (asks(utterance)) return 'ask'
  if (uses('refusal', utterance)) return 'reject'
  if (accepts(utterance)) return 'accept'
  return uses('inference', utterance) ? 'infer' : 'add'
}

function typeOf(category: Category, moves: Move[], utterances: Utterance[]): BeatType {
  if (category === 'function') return 'task-execution'
  if (utterances.some((utterance) => uses('misunderstanding', utterance))) return 'clarification'
  if (category === 'meta') return 'question-answer'
  if (moves.filter((move) => move !== 'accept').length >= TURNS_FOR_EXPLORATION) return 'topic-exploration'
  return moves.includes('ask') ? 'question-answer' : 'chitchat'
}

/** What kind of exchange a beat is: its type, her commonest move, and how deep the common ground goes. */
export function characterOf(category: Category, utterances: Utterance[]) {
  const moves = utterances.filter(({ role }) => role === 'user').map(moveOf)
  const count = (move: Move) => moves.filter((other) => other === move).length
  const stems = utterances.reduce((sum, utterance) => sum + utterance.stems.size, 0)
  const coordinationLevel: BeatMetadata['coordinationLevel'] = utterances.some((utterance) =>
    uses('definition', utterance),
  )
    ? 'definition'
    : stems >= STEMS_FOR_DESCRIPTION * utterances.length
      ? 'description'
      : 'basic'

  return {
    beatType: typeOf(category, moves, utterances),
    dominantMove: moves.reduce((best, move) => (count(move) > count(best) ? move : best), moves[0] ?? 'add'),
    coordinationLevel,
  }
}
