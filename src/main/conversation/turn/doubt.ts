import type { Category } from '../../../shared/vocabulary.ts'
import { cuesOf } from '../../language/cues.ts'
import { plain, wordsOf } from '../../language/text.ts'
import type { Message } from '../../storage/messages.ts'
import type { Reading } from '../../understanding/reading.ts'

/** Doing and talking must each be at least this likely for Linden to ask which she meant. */
const DOUBT_FROM = 0.38
const LONGEST_ANSWER = 7

export function isInDoubt({ odds }: Reading): boolean {
  return Math.min(odds.function, odds.regular) >= DOUBT_FROM
}

/** Her answer to "shall I do that, or were you just telling me?", if this message is one. */
export function settledDoubt({ content, language }: Message): Category | null {
  if (content.length > 100 || wordsOf(content).length > LONGEST_ANSWER) return null
  const { refusal, justTalking, agreement, doIt } = cuesOf[language]
  const words = plain(content)
  if (refusal.test(words) || justTalking.test(words)) return 'regular'
  return agreement.test(words) || doIt.test(words) ? 'function' : null
}
