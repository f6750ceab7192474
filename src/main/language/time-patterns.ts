/** What has been read is overwritten with these, so that it is not read twice and a later pattern can stand beside it. */
export const DAY_READ = '▦'
export const CLOCK_READ = '◷'
export const OTHER_READ = '▪'

export const CLAUSE_END = String.raw`(?= ?(?:$|[,.;!?\n]))`

/** Matches whole words and whole numbers, in lower-case text that has kept its punctuation. */
export function pattern(source: TemplateStringsArray, ...parts: string[]): RegExp {
  const start = String.raw`(?<![\p{L}\p{N}]|\d[.:/](?=\d))`
  const end = String.raw`(?![\p{L}\p{N}]|(?<=\d)[.,:/]\d)`
  return new RegExp(`${start}(?:${String.raw(source, ...parts)})${end}`, 'gu')
}

/** The words for a set of values. */
export interface Lexicon<Value> {
  /** Matches any of them, inside a larger pattern. */
  any: string
  meaningOf(words: string | undefined): Value | undefined
}

/** Each key is a pattern. The longest are tried first, so that "Easter Monday" is not read as Easter. */
export function lexicon<const Value>(meanings: Record<string, Value>): Lexicon<Value> {
  const sources = Object.keys(meanings).sort((first, second) => second.length - first.length)
  const entries = Object.entries(meanings).map(([source, value]) => ({ whole: new RegExp(`^(?:${source})$`), value }))
  return {
    any: `(?:${sources.join('|')})`,
    meaningOf: (words) => (words === undefined ? undefined : entries.find(({ whole }) => whole.test(words))?.value),
  }
}

export function numbered(names: string[], first: number): Record<string, number> {
  return Object.fromEntries(names.map((name, index) => [name, first + index]))
}

/** One to nineteen, and then each of the `tens` alone and with one to nine after it. */
export function counted(belowTwenty: string, tens: string): Lexicon<number> {
  const small = belowTwenty.split(' ')
  const units = small.slice(0, 9)
  const large = tens.split(' ').flatMap((ten) => [ten, ...units.map((unit) => `(?:${ten}) ?(?:${unit})`)])
  return {
    any: `(?:(?:${tens.replaceAll(' ', '|')})(?: ?(?:${units.join('|')}))?|${small.toReversed().join('|')})`,
    meaningOf: lexicon(numbered([...small, ...large], 1)).meaningOf,
  }
}

/** Counts with the words of a table of values. */
export function countedWith(values: Record<string, number>): Lexicon<number> {
  const wordsFor = (value: number) =>
    Object.keys(values)
      .filter((word) => values[word] === value)
      .join('|')
  const belowTwenty = Array.from({ length: 19 }, (_, index) => wordsFor(index + 1))
  const tens = Array.from({ length: 8 }, (_, index) => wordsFor(index * 10 + 20))
  return counted(belowTwenty.join(' '), tens.join(' '))
}

export function either<Value>(first: Lexicon<Value>, second: Lexicon<Value>): Lexicon<Value> {
  return {
    any: `(?:${first.any}|${second.any})`,
    meaningOf: (words) => first.meaningOf(words) ?? second.meaningOf(words),
  }
}
