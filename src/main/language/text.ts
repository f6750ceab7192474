/** Understanding and summaries look at no more of a message than this, so that a long paste costs no more time. */
export const READ_LENGTH = 2000

/** Lower-case words with single spaces and no punctuation: "I CAN'T, really!" becomes "i cant really". */
export function plain(text: string): string {
  return text
    .normalize()
    .toLowerCase()
    .replaceAll(/['’`´]/g, '')
    .replaceAll(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
}

export function wordsOf(text: string): string[] {
  const words = plain(text)
  return words ? words.split(' ') : []
}

const SENTENCE_START = /(?=\S)(?<=\n[ \t]*|(?<!^ *\d{1,2}|\b(?:mrs?|dr|st|e\.g|i\.e|kl|t\.ex|ca))[.!?…]["”’)]? +)/im

/** Each keeps the space after it, so that joining them gives the text back. */
export function sentencesOf(text: string): string[] {
  return text.split(SENTENCE_START).filter(Boolean)
}

/** Matches any of the patterns, as whole words, in `plain` text. */
export function phrases(...patterns: string[]): RegExp {
  return new RegExp(`(?<![^ ])(?:${patterns.join('|')})(?![^ ])`, 'u')
}

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/))
}
