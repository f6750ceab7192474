import { TASK_CUES, type TaskCues } from '../language/task-cues.ts'
import { plain } from '../language/text.ts'

/** `pleased` is "lovely" or "okay": a yes only where it can be about nothing else. */
export type Verdict = 'yes' | 'pleased' | 'no' | 'cancel' | 'alter' | 'undo'

const LONGEST = 120
/** Earlier ones win: "no, that is not right" wants a change, and "do not save" is no yes. */
const PRECEDENCE = ['undo', 'cancel', 'alter', 'no', 'yes', 'pleased'] as const

/** The verdict that a message gives and nothing more. "Yes, but at four" gives none: it is a correction. */
export function verdictOf(text: string): Verdict | null {
  if (text.length > LONGEST || text.includes('?')) return null
  return (
    Object.values(TASK_CUES)
      .map((cues) => verdictIn(plain(text), cues))
      .find(Boolean) ?? null
  )
}

function verdictIn(words: string, cues: TaskCues): Verdict | null {
  const rest = PRECEDENCE.reduce((left, verdict) => left.replaceAll(new RegExp(cues[verdict], 'gu'), ''), words)
  if (rest.split(' ').some((word) => word && !cues.padding.has(word)) || cues.negated.test(words)) return null
  // In "yes, cancel it" she is agreeing to a removal, and "yes, don't forget" to a reminder.
  if (cues.opensWithYes.test(words) && !cues.alter.test(words) && !cues.undo.test(words))
    return cues.no.test(words) ? null : 'yes'
  return PRECEDENCE.find((verdict) => cues[verdict].test(words)) ?? null
}

/** What came between a question and the message that may answer it. */
export type Distance =
  | 'none'
  /** Linden has said something else since, or beside it. */
  | 'aside'
  /** Linden has since asked something else that takes a yes or a no. */
  | 'rivalQuestion'

/** Her verdict, as far as it can be meant for a question at this distance. */
export function verdictAt(distance: Distance, text: string): Exclude<Verdict, 'pleased'> | null {
  const verdict = distance === 'rivalQuestion' ? null : verdictOf(text)
  return verdict === 'pleased' ? (distance === 'none' ? 'yes' : null) : verdict
}

export interface Approach {
  /** Nothing has been said since the question. */
  isDirect: boolean
  /** How likely the segmenter finds it that the message starts something new. */
  newSubjectOdds: number
  isQuestion: boolean
  /** It has the words of a request of its own, such as "remind me". */
  isRequest: boolean
  /** Its words that name something other than a time. */
  ownWords: number
  words: number
}

/** Whether a message may be tried as the answer to an open question, and whether it looks more like an aside. */
export function standingOf({
  isDirect,
  newSubjectOdds,
  isQuestion,
  isRequest,
  ownWords,
  words,
}: Approach): 'answer' | 'aside' | 'unrelated' {
  if (isRequest && ownWords >= 2) return 'unrelated'
  if (!isDirect) return !isQuestion && ownWords <= 1 && words <= 8 ? 'aside' : 'unrelated'
  if (newSubjectOdds > 0.7 && (isQuestion || ownWords >= 2)) return 'unrelated'
  return isQuestion || newSubjectOdds > 0.85 ? 'aside' : 'answer'
}
