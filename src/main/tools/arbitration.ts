import { TASK_CUES, type TaskCues } from '../language/task-cues.ts'
import { plain } from '../language/text.ts'

export type Verdict = 'yes' | 'no' | 'cancel' | 'alter' | 'undo'

const LONGEST = 120

/** The verdict that a message gives and nothing more. "Yes, but at four" gives none: it is a correction. */
export function verdictOf(text: string): Verdict | null {
  if (text.length > LONGEST || text.includes('?')) return null
  for (const cues of Object.values(TASK_CUES)) {
    const verdict = verdictIn(plain(text), cues)
    if (verdict) return verdict
  }
  return null
}

function verdictIn(words: string, cues: TaskCues): Verdict | null {
  // Earlier ones win: "no, that is not right" wants a change, and "do not save" is no yes.
  const order = ['undo', 'cancel', 'alter', 'no', 'yes'] as const
  const rest = order.reduce((left, verdict) => left.replaceAll(new RegExp(cues[verdict], 'gu'), ''), words)
  if (rest.split(' ').some((word) => word && !cues.padding.has(word))) return null
  return order.find((verdict) => cues[verdict].test(words)) ?? null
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
