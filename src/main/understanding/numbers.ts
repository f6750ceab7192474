import { type Currency, CURRENCY_OF, MINOR_UNITS } from '../../shared/money.ts'
import type { Country, Language } from '../../shared/vocabulary.ts'
import { type NumberWords, numberWordsOf } from '../language/numbers.ts'

const HUNDRED = 100
const SIGNS: Record<string, string> = { '½': '1/2', '¼': '1/4', '¾': '3/4', '⅓': '1/3', '⅔': '2/3' }
const WRITTEN_FRACTION = /(?<![\d./])(?:(\d{1,4}) (?:and |och )?)?(\d{1,2})\/(2|3|4|8|16)(?![\d/])/g

function wholeWords(pattern: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\d'’.])(?:${pattern})(?![\\p{L}\\d'’])`, 'giu')
}

/** The numbers in a run of number words: "two hundred six" is one, and "twelve fifty" is two. */
function numbersIn(values: number[]): number[] {
  const numbers: number[] = []
  let [thousands, rest, room] = [0, 0, Infinity]
  for (const value of values) {
    if (value === HUNDRED) [rest, room] = [(rest || 1) * value, value]
    else if (value > HUNDRED) [thousands, rest, room] = [thousands + (rest || 1) * value, 0, value]
    else {
      if (value >= room) {
        numbers.push(thousands + rest)
        thousands = rest = 0
      }
      rest += value
      room = value >= 20 ? 10 : 0
    }
  }
  return [...numbers, thousands + rest]
}

function digitWriter({ values, articles, and, point, fractions, half, clockTime, grouped }: NumberWords) {
  const word = Object.keys(values)
    .sort((first, second) => second.length - first.length)
    .join('|')
  const large = Object.keys(values)
    .filter((name) => (values[name] ?? 0) >= HUNDRED)
    .join('|')
  const article = new RegExp(`^(?:${articles})$`, 'i')
  const start = `(?!(?:${articles}) (?!${large}))`
  const gap = `(?:(?<=${large}) ${and} |[ -])(?!(?:${articles}) (?!${large}))`
  const run = wholeWords(`${start}(?:${word})(?:(?:${gap})?(?:${word})){0,12}`)
  const parts = new RegExp(`(?<= )${and}(?= )|${word}`, 'giu')
  const scaled = wholeWords(`(\\d{1,3}(?:\\.\\d{1,3})?) (${large})`)
  const decimal = wholeWords(`(\\d+) ${point} (\\d+(?: \\d){0,4})`)
  const spoken = fractions.map(([name, denominator]) => ({
    pattern: wholeWords(`(?:(\\d+|${articles}) ${and} )?(\\d{1,2}|${articles})[ -](?:${name})(?! (?:${clockTime}) )`),
    denominator,
  }))
  const count = (said: string | undefined) => (article.test(said ?? '') ? 1 : Number(said ?? 0))

  /** Only a proper fraction is one: "twenty-fifth" and 5/4 are days. */
  function fraction(said: string, whole: string | undefined, top: string | undefined, bottom: number): string {
    return count(top) < bottom ? String(count(whole) + count(top) / bottom) : said
  }

  function inDigits(said: string): string {
    const names = said.toLowerCase().match(parts) ?? []
    const isCompoundWithArticle = names.length > 1 && names.some((name) => name === 'a') && !said.includes(' ')
    if (article.test(said) || isCompoundWithArticle) return said
    return numbersIn(names.flatMap((name) => values[name] ?? [])).join(' ')
  }

  return (text: string): string =>
    spoken
      .reduce(
        (written, { pattern, denominator }) =>
          written.replaceAll(pattern, (said, whole?: string, top?: string) => fraction(said, whole, top, denominator)),
        text
          .replaceAll(grouped, (number) => number.replaceAll(/\D/g, ''))
          .replaceAll(/(?<![\d,])(\d+),(\d+)(?!,?\d)/g, '$1.$2')
          .replaceAll(/(\d?) ?([½¼¾⅓⅔])/g, (_, digit: string, sign: string) => `${digit} ${SIGNS[sign] ?? ''}`)
          .replaceAll(WRITTEN_FRACTION, (said, whole: string | undefined, top: string, bottom: string) =>
            fraction(said, whole, top, Number(bottom)),
          )
          .replaceAll(scaled, (_, number: string, name: string) =>
            String(Math.round(Number(number) * (values[name.toLowerCase()] ?? 1))),
          )
          .replaceAll(run, inDigits)
          .replaceAll(decimal, (_, whole: string, decimals: string) => `${whole}.${decimals.replaceAll(' ', '')}`),
      )
      .replaceAll(half, '0.5')
}

const digitWriters = { en: digitWriter(numberWordsOf.en), sv: digitWriter(numberWordsOf.sv) }

/**
 * The text with its numbers as plain decimal digits: "two and a half", "1 250" and "24,90" become 2.5, 1250 and 24.90.
 * "1/4" is taken for a fraction, so dates must be read first.
 */
export function withDigits(text: string, language: Language): string {
  return digitWriters[language](text)
}

const CURRENCY_NAMES: [Currency, string][] = [
  ['GBP', '£|gbp|pounds?|quid|pund'],
  ['SEK', 'kr|sek|kronor|krona|kronors|spänn|:-'],
  ['USD', '\\$|usd|dollars?|bucks'],
  ['EUR', '€|eur|euros?'],
]
const CURRENCY = CURRENCY_NAMES.map(([, names]) => names).join('|')
const SMALL_CHANGE = 'p|pence|cents?|öre'
const AMOUNT = new RegExp(
  `(?<![\\p{L}\\d]|\\d[./:-])(?:(?<before>[£$€]|sek|gbp|usd|eur) ?)?(?<major>\\d{1,7})(?:[.:](?<decimals>\\d\\d?))?` +
    `(?: ?(?<small>${SMALL_CHANGE})|\\s?(?<after>${CURRENCY})(?: (?:and |och )?(?<minor>\\d\\d)(?: ?(?:${SMALL_CHANGE})|(?! (?:da|week|veck))))?)?` +
    `(?![\\p{L}\\d]|[./:-]\\d|:[ae]| ?(?:%|per ?cent|procent))`,
  'giu',
)
/** "Twelve hundred, no, thirteen hundred" means the second. */
const CORRECTION = /^\W*(?:no|nej|sorry|förlåt|i mean|jag menar|utan|but|to|till)\W*$/iu
const DENIAL = /(?<!\p{L})(?:not|inte|instead of|ist[äa]llet för|i stället för|from|från) $/iu

/** A number with a currency, then one with pence, then any but the 1 of "the next one". */
const LIKELIEST_FIRST: ((parts: Partial<Record<string, string>>) => boolean)[] = [
  ({ before, after, small }) => Boolean(before ?? after ?? small),
  ({ decimals }) => decimals !== undefined,
  ({ major }) => major !== '1',
]

export interface Amount {
  /** In pence, cents or öre. */
  amount: number
  /** The one that she named, or else her country's. */
  currency: Currency | null
  /** The text without the amount, and with any other numbers in digits. */
  rest: string
}

/** The one amount of money in a text. Null if there is none, or if several are equally likely. */
export function readAmount(
  text: string,
  { language, country }: { language: Language; country: Country | null },
): Amount | null {
  const written = withDigits(text, language)
  const endOf = (match: RegExpExecArray) => match.index + match[0].length
  const meant = [...written.matchAll(AMOUNT)]
    .filter(
      (match, index, all) => !all[index + 1] || !CORRECTION.test(written.slice(endOf(match), all[index + 1]?.index)),
    )
    .filter((match, _, all) => all.length === 1 || !DENIAL.test(written.slice(0, match.index).slice(-20)))
  const [match, ...others] =
    LIKELIEST_FIRST.map((fits) => meant.filter(({ groups = {} }) => fits(groups))).find((found) => found.length > 0) ??
    []
  if (!match || others.length > 0) return null

  const { before, major, decimals = '', small, after, minor = '0' } = match.groups ?? {}
  const name = before ?? after ?? ''
  const named = CURRENCY_NAMES.find(([, names]) => new RegExp(`^(?:${names})$`, 'i').test(name))?.[0]
  return {
    amount: small ? Number(major) : Number(major) * MINOR_UNITS + Number(decimals.padEnd(2, '0')) + Number(minor),
    currency: named ?? (country && CURRENCY_OF[country]),
    rest: `${written.slice(0, match.index).trimEnd()} ${written.slice(endOf(match)).trimStart()}`.trim(),
  }
}

const SLIP =
  /(?<![\d.])[£$]?\d[\d.]{0,12}( \p{L}+)?[ ,]{1,2}(?:no|nej|sorry|förlåt)[ ,]{1,2}(?:i mean |jag menar )?([£$]?\d+(?:\.\d+)?)\1?/giu

/** Drops a number that she took back at once, from a text in digits: "30 cm, no 35" becomes "35 cm". */
export function withoutSlips(text: string): string {
  return text.replaceAll(SLIP, '$2$1')
}
