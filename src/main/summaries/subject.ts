import { SUBJECTS, type Subject } from '../../shared/vocabulary.ts'
import type { Utterance } from '../beats/utterance.ts'
import { cuesOf } from '../language/cues.ts'
import { plain } from '../language/text.ts'

/** What a card's icon shows: the subject that she names once, or Linden twice. */
export function subjectOf(utterances: Utterance[]): Subject | null {
  const texts = utterances.map(({ text, language, role }) => ({
    words: plain(text),
    language,
    weight: role === 'user' ? 2 : 1,
  }))
  const scores = SUBJECTS.map((subject) => ({
    subject,
    score: texts.reduce(
      (sum, { words, language, weight }) => sum + (cuesOf[language].subjects[subject].test(words) ? weight : 0),
      0,
    ),
  }))
  const best = scores.reduce((first, second) => (second.score > first.score ? second : first))
  return best.score >= 2 ? best.subject : null
}
