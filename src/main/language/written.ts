/** Matches any of the patterns, as whole words in any case, in text that still has its spelling and punctuation. */
export function written(...patterns: string[]): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join('|')})(?![\\p{L}\\p{N}])`, 'iu')
}

export function everyMatchOf(pattern: RegExp): RegExp {
  return new RegExp(pattern, `${pattern.flags}g`)
}

/** What follows a match in the text that it was found in. */
export function textAfter(match: RegExpExecArray): string {
  return match.input.slice(match.index + match[0].length)
}

export function withoutEdgePunctuation(text: string): string {
  return text.replace(/^[\s,.:;!?"“”–-]+/, '').replace(/(?<![\s,.:;!?"“”–-])[\s,.:;!?"“”–-]+$/, '')
}
