import type { Language } from '../../../shared/vocabulary.ts'
import { sumCuesOf } from '../../language/calculate.ts'
import { READ_LENGTH } from '../../language/text.ts'
import { withDigits, withoutSlips } from '../../understanding/numbers.ts'

const SIGNS: Record<string, string> = { '-': '−', '–': '−', '*': '×', '·': '×', '/': '÷' }
const PART = /(?:\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?: ?%)?|\p{L}+|[-–−+*·×/÷()√^%]/gu
const MONEY = /[£$€]|\d\.\d\d(?!\d)|\b(?:pounds?|quid|dollars?|kr|kronor|spänn)\b/

export interface Outline {
  /** Her words, with # for each number and % for each percentage: "whats % of #". */
  shape: string
  numbers: number[]
  isMoney: boolean
  /** How many of the numbers are plainly prices, and so not counts of something. */
  prices: number
  /** She said "a tenth" or the like, which may be a share of another number. */
  hasShare: boolean
}

export function outlineOf(text: string, language: Language): Outline {
  // A slash is a division, except in a mixed number such as "2 1/2".
  const digits = withDigits(
    text.slice(0, READ_LENGTH).replaceAll(/(?<!\d \d{1,2})\/(?!\d{1,2} (?:of|av) )/g, ' / '),
    language,
  )
  const written = sumCuesOf[language].rewrites.reduce(
    (result, [pattern, replacement]) => result.replaceAll(pattern, replacement),
    digits
      .toLowerCase()
      .replaceAll(/['’]|:-/g, '')
      .replaceAll(/(?<=\p{L})-(?=\p{L})/gu, ' '),
  )
  const numbers: number[] = []
  const parts = (withoutSlips(written).match(PART) ?? []).map((part) => {
    if (!/\d/.test(part)) return part === '%' ? 'percent procent' : (SIGNS[part] ?? part)
    numbers.push(parseFloat(part))
    return part.endsWith('%') ? '%' : '#'
  })
  return {
    shape: parts.join(' '),
    numbers,
    isMoney: MONEY.test(written),
    prices: written.match(sumCuesOf[language].price)?.length ?? 0,
    hasShare: /\b0\.\d/.test(digits) && !/0[.,]\d/.test(text),
  }
}
