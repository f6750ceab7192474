/** Patterns for her words as she wrote them, for where the words that a pattern leaves over will be stored. */

const START = "(?<![\\p{L}\\p{N}'’])"
const END = "(?![\\p{L}\\p{N}'’])"
const EDGE_MARKS = /^[\s,.;:!?…–—-]+|(?<![\s,.;:!?…–—-])[\s,.;:!?…–—-]+$/g

/** An apostrophe in a pattern may be curly or left out. */
function either(patterns: string[]): string {
  return `(?:${patterns.join('|').replaceAll("'", "['’]?")})`
}

/** Matches any of the patterns as whole words, in any case. */
export function anywhere(...patterns: string[]): RegExp {
  return new RegExp(START + either(patterns) + END, 'iu')
}

/** Matches a run of the patterns at the start. */
export function opening(...patterns: string[]): RegExp {
  return new RegExp(`^(?:${either(patterns)}${END}[ ,.:;!?]*){1,12}`, 'iu')
}

/** Matches a run of the patterns at the end. */
export function closing(...patterns: string[]): RegExp {
  return new RegExp(`(?:${START}${either(patterns)}${END}[ ,.!?]{0,4}){1,5}$`, 'iu')
}

/** Matches text that is one of the patterns and no more. */
export function exactly(...patterns: string[]): RegExp {
  return new RegExp(`^${either(patterns)}$`, 'iu')
}

/** Alternatives, from words set out with spaces between them. */
export function oneOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|')})`
}

export function everyMatch(text: string, pattern: RegExp): RegExpExecArray[] {
  return [...text.matchAll(new RegExp(pattern, 'giu'))]
}

export function before(text: string, pattern: RegExp): string {
  return text.slice(0, pattern.exec(text)?.index)
}

export function after(match: RegExpExecArray): string {
  return match.input.slice(match.index + match[0].length)
}

/** Without punctuation at either end. */
export function trimmed(text: string): string {
  return text.replaceAll(EDGE_MARKS, '')
}

/** With single spaces, and in lower case if it was all in capitals. */
export function tidied(text: string): string {
  const spaced = text
    .normalize()
    .replaceAll(/[^\S\n]+/g, ' ')
    .trim()
  return !/\p{Ll}/u.test(spaced) && /\p{Lu}{4}/u.test(spaced) ? spaced.toLowerCase() : spaced
}
