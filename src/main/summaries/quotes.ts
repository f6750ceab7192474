import { capitalised } from '../../shared/capitalised.ts'
import type { Language, Role } from '../../shared/vocabulary.ts'
import type { Utterance } from '../beats/utterance.ts'
import { cuesOf, isQuestion, stemsOf } from '../language/cues.ts'
import { summaryCuesOf } from '../language/summaries.ts'
import { plain, READ_LENGTH, sentencesOf, wordsOf } from '../language/text.ts'
import type { Message } from '../storage/messages.ts'
import { caseRestorer, isShouted } from './letter-case.ts'

/** A sentence that a summary may quote. It is never cut short, because a cut can drop a "not". */
export interface Quote {
  from: Utterance
  /** Its message's place among those given. */
  turn: number
  text: string
  stems: Set<string>
  words: number
  isQuestion: boolean
}

const FEWEST_WORDS = 3
const SHORTEST_CLAUSE = 4
const LIST_MARK = /^(?:\d+[.)]|[-•*])\s+/

/** Whose words they are: a pasted letter's are not hers. */
export function voiceOf({ role, metadata }: Pick<Message, 'role' | 'metadata'>): Role | 'letter' {
  return role === 'user' && (metadata.isLetter || metadata.intent === 'chat.letter') ? 'letter' : role
}

/** In the order they were said, without greetings and kind words. */
export function quotesOf(utterances: Utterance[]): Quote[] {
  const restored = caseRestorer(utterances)
  return utterances.flatMap((from, turn) => {
    const { text, language, state } = from
    if (state !== 'done') return []
    const sentences = sentencesOf(isShouted(text) ? restored(text, from) : text)
    // A long message has been cut for reading, and so may its last sentence be.
    if (text.length >= READ_LENGTH) sentences.pop()
    return withFigures(sentences)
      .flatMap((sentence) => statementsIn(sentence.trim().replace(LIST_MARK, ''), language))
      .map((sentence) => sentence.replace(summaryCuesOf[language].filler, ''))
      .filter((sentence) => !sentence.endsWith(':') && !isCourtesy(sentence, language))
      .map((sentence) => ({
        from,
        turn,
        text: capitalised(sentence),
        stems: new Set([...stemsOf(sentence, language), ...(sentence.match(/\d+/g) ?? [])]),
        words: wordsOf(sentence).length,
        isQuestion: isQuestion(sentence, language),
      }))
      .filter(({ words, stems }) => words >= FEWEST_WORDS && stems.size > 0)
      .filter((quote) => !isCorrected(quote, utterances))
  })
}

/** A figure on its own belongs to the statement before it: "I saw the flood. 1953". */
function withFigures(sentences: string[]): string[] {
  const joined: string[] = []
  for (const sentence of sentences) {
    const isBare = /\d/.test(sentence) && wordsOf(sentence).length < FEWEST_WORDS && !LIST_MARK.test(sentence)
    joined.push(isBare && joined.at(-1)?.endsWith('. ') ? `${joined.pop()}${sentence}` : sentence)
  }
  return joined
}

/** A figure that she puts right within her next message must not be what the summary keeps. */
function isCorrected({ text, turn }: Quote, utterances: Utterance[]): boolean {
  const next = utterances.slice(turn + 1, turn + 3).find(({ role }) => role === 'user')
  if (!next || !/\d/.test(text) || !summaryCuesOf[next.language].correction.test(plain(next.text))) return false
  return next.text.match(/\d+/g)?.some((figure) => !text.includes(figure)) ?? false
}

function isCourtesy(sentence: string, language: Language): boolean {
  const { pleasantry, thanks, agreement } = cuesOf[language]
  const words = plain(sentence)
  const saysLittle = stemsOf(sentence, language).length <= 1 && !/\d/.test(words)
  return pleasantry.test(words) || (saysLittle && (thanks.test(words) || agreement.test(words)))
}

/** People run sentences together with commas. They are parted only where neither depends on the other. */
function statementsIn(sentence: string, language: Language): string[] {
  const { splice, condition, beforeVerb } = summaryCuesOf[language]
  const clauses = sentence.split(splice)
  const standApart =
    !condition.test(plain(sentence)) &&
    !/["“”]/.test(sentence) &&
    // "My dog is called Pepper | and she hates rain" loses who she is.
    clauses.slice(1).every((clause) => !cuesOf[language].leansBack.test(plain(clause))) &&
    // Each needs a verb of its own: "my dear old sister | and I fell out" is one statement.
    clauses.map(wordsOf).every((words) => words.length >= SHORTEST_CLAUSE && words.some((word) => beforeVerb.has(word)))
  return standApart ? clauses : [sentence]
}

/** With the full stop or question mark that she may have left out. */
export function punctuated({ text, isQuestion }: Pick<Quote, 'text' | 'isQuestion'>): string {
  return /[.!?…]["”’)]?$/.test(text) ? text : `${text}${isQuestion ? '?' : '.'}`
}
