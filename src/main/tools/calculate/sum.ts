import { z } from 'zod'
import type { Language } from '../../../shared/vocabulary.ts'

export const sign = z.enum(['+', '−', '×', '÷', '(', ')', '%', '√'])
export const sumSchema = z.array(z.union([z.number(), sign])).min(1)

/** Numbers and signs, in the order in which they are written. */
export type Sum = z.infer<typeof sumSchema>

/** Fewer digits than a float holds, so that 0.1 + 0.2 is 0.3. */
const TRUSTED_DIGITS = 14
const SHOWN_DECIMALS = 4
const MONEY_DECIMALS = 2

/** Null if the sum is badly formed, divides by zero or is too large to be exact. */
export function valueOf(sum: Sum): number | null {
  let position = 0

  function takes(wanted: Sum[number]): boolean {
    if (sum[position] !== wanted) return false
    position += 1
    return true
  }

  function factor(): number {
    if (takes('−')) return -factor()
    if (takes('√')) return Math.sqrt(factor())
    if (takes('(')) {
      const inner = terms()
      return takes(')') ? inner : NaN
    }
    const number = sum[position++]
    if (typeof number !== 'number') return NaN
    return takes('%') ? number / 100 : number
  }

  function factors(): number {
    let value = factor()
    for (;;) {
      if (takes('×')) value *= factor()
      else if (takes('÷')) value /= factor() || NaN
      else return value
    }
  }

  function terms(): number {
    let value = factors()
    for (;;) {
      if (takes('+')) value += factors()
      else if (takes('−')) value -= factors()
      else return value
    }
  }

  const value = terms()
  return position === sum.length && Math.abs(value) < 10 ** TRUSTED_DIGITS ? value : null
}

/** The number as it is shown, and whether that is the whole of it. */
export function numberInWords(value: number, isMoney: boolean, language: Language) {
  const decimals = isMoney && Math.abs(value) >= 1 ? MONEY_DECIMALS : SHOWN_DECIMALS
  const text = value.toLocaleString(language, {
    minimumFractionDigits: isMoney ? MONEY_DECIMALS : 0,
    maximumFractionDigits: decimals,
    trailingZeroDisplay: 'stripIfInteger',
    signDisplay: 'negative',
    // Years look wrong with a separator.
    useGrouping: 'min2',
  })
  const error = Math.abs(Number(value.toFixed(decimals)) - value)
  return { text, isExact: error <= Math.max(1e-10, Math.abs(value) * 10 ** -TRUSTED_DIGITS) }
}

/** "(45 + 30) ÷ 3" */
export function sumInWords(sum: Sum, isMoney: boolean, language: Language): string {
  const written = (number: number) =>
    numberInWords(number, isMoney && /\.\d\d?$/.test(String(number)) && !sum.includes('%'), language).text
  return sum
    .map((part) => (typeof part === 'number' ? written(part) : part))
    .join(' ')
    .replaceAll(/(?<=[(√]|^−) | (?=[)%])/g, '')
}
