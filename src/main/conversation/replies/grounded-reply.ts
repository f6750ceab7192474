import type { Language } from '../../../shared/vocabulary.ts'
import { CLAIMS } from '../../language/forbidden-claims.ts'
import { cuesOf } from '../../language/cues.ts'
import { plain, wordsOf } from '../../language/text.ts'
import { figuresIn, sentencesWritten, type Progress, type ShownReply } from './shown-reply.ts'

interface Grounds extends Pick<Progress, 'end'> {
  question: string
  /** The latest of what was recalled, so that a value she has corrected cannot come back. */
  recalled: string
  language: Language
}

/** What she may see of an answer from memory: one sentence, with no name or figure that she has not given. */
export function groundedReply(written: string, { end, question, recalled, language }: Grounds): ShownReply {
  const [sentence = '', next] = sentencesWritten(written)
  const isWhole = next !== undefined || end !== 'writing'
  // A name or a figure is held back until it is whole.
  const text = (isWhole ? sentence : sentence.replace(/(?<!\S)[\p{Lu}\d£$€]\S*$/u, '')).trimEnd()
  const { commonWords } = cuesOf[language]
  const [asked, known] = [new Set(wordsOf(question)), new Set(wordsOf(recalled))]
  const names = (text.match(/\p{Lu}\p{Ll}+/gu) ?? []).map(plain)

  const isGrounded =
    names.every((name) => known.has(name) || asked.has(name) || commonWords.has(name)) &&
    figuresIn(text).isSubsetOf(figuresIn(`${question} ${recalled}`)) &&
    !CLAIMS.some(({ action, human, dose }) => [action, human, dose].some((claim) => claim.test(plain(text))))
  const answers =
    !text.includes('?') && wordsOf(text).some((word) => known.has(word) && !asked.has(word) && !commonWords.has(word))
  return isGrounded && (answers || !isWhole) ? { text, isEnough: isWhole } : { text: '', isEnough: true }
}
