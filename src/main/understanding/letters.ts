import { SCAM_SIGNS, type Language, type ScamSign } from '../../shared/vocabulary.ts'
import { LETTER_CUES } from '../language/letter-cues.ts'
import { plain, sentencesOf } from '../language/text.ts'

/** Of a longer paste, only this much is looked through. */
const LENGTH = 20_000
const MOST_QUOTES = 4
const LONGEST_QUOTE = 220
const LINK = /https?:|www\.|\b[\w-]{2,}\.(?:com|net|org|info|ly|se|uk|nu|co|me|xyz|top|example)\b/i

export function scamSignsIn(text: string): ScamSign[] {
  const sentences = sentencesOf(text.slice(0, LENGTH)).map(plain)
  const shows = (sign: ScamSign) =>
    Object.values(LETTER_CUES).some(({ signs, reassurance }) =>
      sentences.some((words) => signs[sign].test(words) && !reassurance.test(words)),
    )
  return SCAM_SIGNS.filter((sign) => shows(sign) || (sign === 'link' && LINK.test(text.slice(0, LENGTH))))
}

/** The parts of a letter that matter, in its own words, so that no figure can be misquoted. */
export function letterParts(text: string, language: Language): { sender: string | null; quotes: string[] } {
  const cues = LETTER_CUES[language]
  const letter = text.slice(0, LENGTH)
  const sender = cues.senders.map((pattern) => pattern.exec(letter)?.[1]).find(Boolean)
  const quotes = sentencesOf(letter)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence.length <= LONGEST_QUOTE && !cues.herQuestion.test(plain(sentence)))
    .filter((sentence) => /\d/.test(sentence) || cues.request.test(plain(sentence)))
  return { sender: sender?.trim() ?? null, quotes: quotes.slice(0, MOST_QUOTES) }
}
