import { parsePhoneNumberFromString } from 'libphonenumber-js'
import { contactCuesOf } from '../../language/contacts.ts'
import { withDigits } from '../../understanding/numbers.ts'
import type { Setting } from '../action.ts'

type Place = Pick<Setting, 'language' | 'country'>

/** Fewer digits than this may be a postcode, a year or a house number. */
const FEWEST_DIGITS = 6
const MOST_DIGITS = 15
const DATE = /^(?:(?:19|20)\d\d-\d\d-\d\d|\d\d?[.-]\d\d?[.-](?:19|20)\d\d)$/

interface Run {
  start: number
  end: number
  figures: string
  isSpoken: boolean
  /** "Forty", which a "five" after it completes. */
  endsInTens: boolean
}

export function digitsOf(phone: string): string {
  return phone.replaceAll(/\D/g, '')
}

function runsIn(text: string, { language }: Place): Run[] {
  const { digits, repeats } = contactCuesOf[language]
  const runs: Run[] = []
  let repeat = { times: 1, start: 0 }
  for (const { 0: token, index } of text.matchAll(/[+(]?\d+(?![\d\p{L}])|[\p{L}\d]+/gu)) {
    const word = token.toLowerCase()
    if (Object.hasOwn(repeats, word)) {
      repeat = { times: repeats[word] ?? 1, start: index }
      continue
    }
    const isSpoken = !/\d/.test(word)
    const value = Object.hasOwn(digits, word) ? digits[word] : isSpoken ? withDigits(word, language) : word
    const figures = /^[+(]?\d+$/.exec(value ?? '')?.[0].repeat(repeat.times)
    const [start, end] = [repeat.times > 1 ? repeat.start : index, index + token.length]
    repeat = { times: 1, start: 0 }
    if (!figures) continue

    const endsInTens = isSpoken && /^[2-9]0$/.test(figures)
    const last = runs.at(-1)
    const gap = text.slice(last?.end, start)
    if (last?.isSpoken === isSpoken && (isSpoken ? /^[ ,-]+$/ : /^(?:\)? ?[-–]? ?|\.)$/).test(gap)) {
      const isUnitOfTens = last.endsInTens && /^[1-9]$/.test(figures) && !gap.includes(',')
      last.figures = (isUnitOfTens ? last.figures.slice(0, -1) : last.figures) + (isSpoken ? '' : gap) + figures
      Object.assign(last, { end, endsInTens })
    } else runs.push({ start, end, figures, isSpoken, endsInTens })
  }
  return runs
}

function isWhole({ figures }: Run): boolean {
  const { length } = digitsOf(figures)
  return length >= FEWEST_DIGITS && length <= MOST_DIGITS && !DATE.test(figures)
}

/** Only the spaces may differ from what she gave: no digit is ever added or dropped. */
function grouped(phone: string, { language, country }: Place): string {
  const parsed = parsePhoneNumberFromString(phone, country ?? (language === 'sv' ? 'SE' : 'GB'))
  if (!parsed?.isValid()) return phone
  const formatted = phone.startsWith('+') ? parsed.formatInternational() : parsed.formatNational()
  return digitsOf(formatted) === digitsOf(phone) ? formatted : phone
}

/**
 * The phone number in a text, in figures or dictated as words, and the text with `mark` in its place. Of an old and a
 * new number it is the new. A number corrected halfway ("four five, no, five four") is not read: where the correction
 * starts would be a guess.
 */
export function readPhone(text: string, setting: Place, mark = ' '): { phone: string; rest: string } | null {
  const { correction, beforeOld } = contactCuesOf[setting.language]
  const runs = runsIn(text, setting)
  const chosen = runs.find((run, index) => {
    const next = runs[index + 1]
    if (!isWhole(run) || (next && correction.test(text.slice(run.end, next.start)))) return false
    return !(next && isWhole(next) && beforeOld.test(text.slice(0, run.start)))
  })
  if (!chosen) return null
  return { phone: grouped(chosen.figures, setting), rest: text.slice(0, chosen.start) + mark + text.slice(chosen.end) }
}
