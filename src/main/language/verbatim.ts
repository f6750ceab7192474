/** Patterns for her words as she wrote them, for where the words that a pattern leaves over will be stored. */

const START = "(?<![\\p{L}\\p{N}'’])"
const END = "(?![\\p{L}\\p{N}'’])"
const EDGE_MARKS = /^[\s,.;:!?…–—-]+|(?<![\s,.;:!?…–—-])[\s,.;:!?…–—-]+$/g

/** An apostrophe in a pattern may be curly or left out, and `~` stands for the rest of a word. */
function either(patterns: string[]): string {
  const any = patterns.join('|').replaceAll(/'(?!’)/g, "['’]?")
  return `(?:${any.replaceAll('~', '\\p{L}{0,24}')})`
}

/** Matches any of the patterns as whole words, in any case. */
export function anywhere(...patterns: string[]): RegExp {
  return new RegExp(START + either(patterns) + END, 'iu')
}

function untilApostrophe(source: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}])${source}(?![\\p{L}\\p{N}])`, 'iu')
}

/** As `anywhere`, but also finds "I" in "I'm" and "daughter" in "daughter's". */
export function evenContracted(...patterns: string[]): RegExp {
  return untilApostrophe(either(patterns))
}

/** Matches these very words, whatever signs are in them. */
export function literally(words: string): RegExp {
  return untilApostrophe(words.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll(/['’]/g, "['’]"))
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

export function globally(pattern: RegExp): RegExp {
  return new RegExp(pattern, 'giu')
}

export function everyMatch(text: string, pattern: RegExp): RegExpExecArray[] {
  return [...text.matchAll(globally(pattern))]
}

export function without(pattern: RegExp, text: string): string {
  return text.replaceAll(globally(pattern), ' ').trim()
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

/** Without punctuation or quotation marks at either end. */
export function unquoted(text: string): string {
  return trimmed(trimmed(text).replaceAll(/^["“”]|["“”]$/g, ''))
}

/** In lower case if it was all in capitals. */
export function unshouted(text: string): string {
  return /\p{Ll}/u.test(text) ? text : text.toLowerCase()
}

/** With single spaces, and not shouted. A few capitals may be initials, and are kept. */
export function tidied(text: string): string {
  const spaced = text
    .normalize()
    .replaceAll(/[^\S\n]+/g, ' ')
    .trim()
  return /\p{Lu}{4}/u.test(spaced) ? unshouted(spaced) : spaced
}
