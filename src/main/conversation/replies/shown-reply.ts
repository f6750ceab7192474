import type { Intent } from '../../../shared/intents.ts'
import { CLAIMS, type Claims } from '../../language/forbidden-claims.ts'
import { plain, sentencesOf, wordsOf } from '../../language/text.ts'
import { withoutMarks } from './marks.ts'

/** A reply ends with the sentence that takes it past this many words. Steps get more, since half a recipe is no use. */
const ENOUGH_WORDS = { prose: 45, shorterProse: 18, steps: 110 }
const STEP = /^\s*(?:\d+[.)]|[-•])\s/m
const CONTACT_DETAILS = /\d(?:[ ()-]{0,2}\d){6}|www\.|https?:|\w\.(?:com|org|se|uk)\b/i
const YEARS = /\b(?:1\d|20)\d\d\b/g

export interface ShownReply {
  text: string
  /** The model can stop: nothing more would be shown. */
  isEnough: boolean
}

export interface Progress {
  /** `writing` while more may come, `complete` when the model chose to end, `cut` when it ran out of room. */
  end: 'writing' | 'complete' | 'cut'
  /** What her message was taken for. */
  intent: Intent | undefined
  /** The pasted text that is being talked about. */
  letter?: string | null
  wantsShorter?: boolean | undefined
}

/**
 * What she may see of all that the model has written so far. Words pass at once, without waiting for their sentence;
 * a sentence that turns into a forbidden claim is withdrawn whole, before the word that would make the claim is shown.
 */
export function shownReply(written: string, { end, intent, letter, wantsShorter }: Progress): ShownReply {
  const sentences = sentencesWritten(written)
  const kept: string[] = []
  const prose = wantsShorter ? 'shorterProse' : 'prose'
  const shown = (isEnough: boolean) => ({ text: withoutLooseEnd(kept, end !== 'writing' || isEnough), isEnough })

  for (const [index, sentence] of sentences.entries()) {
    const isLast = index === sentences.length - 1
    if (isForbidden(sentence, letter ?? null)) continue
    // Digits are held back until it is clear what figure they are.
    const settled = isLast && end === 'writing' ? sentence.replace(/[\d ().,:-]*\d[\d ().,:-]*$/, '') : sentence
    if (letter && intent === 'chat.letter' && !figuresIn(settled).isSubsetOf(figuresIn(letter))) continue
    if (isLast && end === 'cut' && !/[.!?]["”)]?\s*$/.test(sentence)) break
    if (isLast && end === 'writing' && !sentence.includes('?')) {
      kept.push(settled)
      break
    }
    if (kept.some((earlier) => plain(earlier) === plain(sentence))) return shown(true)

    kept.push(sentence)
    const text = kept.join('')
    // A joke's question is not for her to answer.
    const isQuestion = /\?\s*$/.test(sentence) && wordsOf(sentence).length > 2 && intent !== 'chat.play'
    const isLong = wordsOf(text).length >= ENOUGH_WORDS[STEP.test(text) ? 'steps' : prose] && !/:\s*$/.test(sentence)
    if (isQuestion || isLong) return shown(true)
  }
  return shown(false)
}

export function sentencesWritten(written: string): string[] {
  return sentencesOf(
    withoutMarks(written)
      .replace(/^\s*Linden:/, '')
      .trimStart(),
  )
}

export function figuresIn(text: string): Set<string> {
  return new Set(text.replace(STEP, '').match(/\d+(?:[.,:]\d+)*/g))
}

/** Whether the model tried to say that it had done something, so that she can be told that it has not. */
export function claimsAction(written: string): boolean {
  return sentencesOf(written)
    .map(plain)
    .some((words) => CLAIMS.some(({ action, outcome }) => action.test(words) || outcome.test(words)))
}

function isForbidden(sentence: string, letter: string | null): boolean {
  const words = plain(sentence)
  const kinds: (keyof Claims)[] = ['action', 'human', 'dose', 'scolding', letter ? 'vouching' : 'live']
  if (!CLAIMS.some(({ outcome }) => outcome.test(plain(letter ?? '')))) kinds.push('outcome')
  return (
    CONTACT_DETAILS.test(sentence.replaceAll(YEARS, 'year')) ||
    CLAIMS.some((claims) => kinds.some((kind) => claims[kind].test(words)))
  )
}

/** A finished reply does not end on "Here is how:". */
function withoutLooseEnd(sentences: string[], isFinished: boolean): string {
  const isLoose = isFinished && /(?::|^\s*\d+\.)\s*$/.test(sentences.at(-1) ?? '')
  return (isLoose ? sentences.slice(0, -1) : sentences).join('').trimEnd()
}
