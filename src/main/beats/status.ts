import type { BeatStatus, Category } from '../../shared/vocabulary.ts'
import { cuesOf, isQuestion } from '../language/cues.ts'
import { plain, sentencesOf, wordsOf } from '../language/text.ts'
import type { Utterance } from './utterance.ts'

/** A reply this short that ends in a question has asked for a detail instead of answering. */
const LONGEST_CLARIFYING_REPLY = 14

export function asks({ text, language }: Utterance): boolean {
  return sentencesOf(text).some((sentence) => isQuestion(sentence, language))
}

/** Whether the message ends by waiting for an answer. */
export function leavesQuestion({ text, language }: Utterance): boolean {
  return text.trimEnd().endsWith('?') && !cuesOf[language].closingQuestion.test(plain(text))
}

export function accepts(utterance: Utterance): boolean {
  const { thanks, agreement } = cuesOf[utterance.language]
  const words = plain(utterance.text)
  return !asks(utterance) && (thanks.test(words) || agreement.test(words))
}

/** Thanks closes a chat but never a task: people also say it when they give up. */
export function statusOf(category: Category, utterances: Utterance[]): BeatStatus {
  const last = utterances.at(-1)
  const hers = utterances.findLast(({ role }) => role === 'user')
  if (!last || !hers) return 'tentative'
  // Of a task of Linden's own, code knows.
  const known = utterances.findLast(({ metadata }) => metadata.taskStatus)?.metadata.taskStatus
  if (known && last.state === 'done') return known
  const isFollowUp = hers !== utterances[0]

  if (last === hers && !(isFollowUp && accepts(hers)))
    return category !== 'regular' || asks(hers) ? 'incomplete' : 'tentative'
  if (last.state !== 'done') return last.state === 'stopped' ? 'tentative' : 'incomplete'
  if (last !== hers && leavesQuestion(last)) {
    const wantsDetail = asks(hers) && wordsOf(last.text).length <= LONGEST_CLARIFYING_REPLY
    if (category !== 'regular' || wantsDetail) return 'incomplete'
  }

  if (category === 'function') return last.metadata.author === 'code' ? 'tentative' : 'complete'
  if (category === 'meta') return isFollowUp && !asks(hers) ? 'complete' : 'tentative'
  return isFollowUp && closesChat(hers) ? 'complete' : 'tentative'
}

/** A bare "yes" in a chat answers a question. It takes thanks, or agreement with little after it, to close one. */
function closesChat(utterance: Utterance): boolean {
  const words = plain(utterance.text)
  return accepts(utterance) && (cuesOf[utterance.language].thanks.test(words) || !/^(yes|ja|jo)\b/.test(words))
}
