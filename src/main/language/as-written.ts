/**
 * Matches any of the patterns, as whole words, in text as she wrote it. An apostrophe may be curly or left out, and `~`
 * stands for the rest of a word.
 */
export function asWritten(...patterns: string[]): RegExp {
  const any = patterns.join('|').replaceAll("'", "['’]?").replaceAll('~', '\\p{L}{0,24}')
  return new RegExp(`(?<![\\p{L}\\p{N}'’])(?:${any})(?![\\p{L}\\p{N}'’])`, 'iu')
}
