import { z } from 'zod'
import { capitalised } from '../../../shared/capitalised.ts'
import { convertMessages } from '../../../shared/messages/tools/convert.ts'
import type { Unit } from '../../../shared/units.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { defineAction } from '../action.ts'
import { converted, dimensionOf, type Measure, measure, sizeOf, SMALLER, unit } from './measures.ts'

const SHOWN_DIGITS = 3

function measureInWords({ value, unit }: Measure, language: Language): string {
  const [one = '', many = one] = convertMessages[language].units[unit].split('|')
  const number = value.toLocaleString(language, { maximumSignificantDigits: 9, signDisplay: 'negative' })
  return unit === 'gasMark' ? `${one} ${number}` : `${number} ${value === 1 ? one : many}`
}

function rounded(value: number, to: Unit): number {
  if (Math.abs(value) >= 10 ** (SHOWN_DIGITS - 1)) return Math.round(value)
  return Number(dimensionOf(to) === 'temperature' ? value.toFixed(1) : value.toPrecision(SHOWN_DIGITS))
}

/** Stones, pounds and feet are not thought of in decimals: 11.5 stone is also "11 stone 7 pounds". */
function inTwoUnits(value: number, to: Unit): Measure[] {
  const smaller = to === 'metre' ? undefined : SMALLER[to]
  if (!smaller) return []
  const ratio = Math.round(sizeOf(to) / sizeOf(smaller))
  const total = Math.round(value * ratio)
  if (total < ratio || total % ratio === 0 || value >= 100) return []
  return [
    { value: Math.floor(total / ratio), unit: to },
    { value: total % ratio, unit: smaller },
  ]
}

export const changeUnits = defineAction({
  name: 'convert.changeUnits',
  category: 'analysis',
  input: z.object({
    from: z.tuple([measure], measure),
    to: unit,
    density: z.number().positive().nullable(),
    /** Whose pints and cups to answer in. Empty where it makes no difference. */
    systems: z.array(z.enum(['british', 'american'])),
  }),
  access: {},
  run: (input) => ({
    ...input,
    answers: (input.systems.length > 0 ? input.systems : [null]).map((system) => ({
      system,
      value: converted(input.from, input.to, system === 'american', input.density),
    })),
  }),
  receipt({ from, to, density, answers }, { language }) {
    const t = convertMessages[language]
    const inWords = (parts: Measure[]) => parts.map((part) => measureInWords(part, language)).join(' ')
    const isRough = density !== null || to === 'gasMark' || from[0].unit === 'gasMark'
    const lines = answers.map(({ system, value }) => {
      if (value === null) return t.noGasMark
      const shown = rounded(value, to)
      const isExact = !isRough && Math.abs(shown - value) <= Math.abs(value) * 1e-9
      const split = inWords(inTwoUnits(value, to))
      const line = (isExact ? t.exactly : t.about)(inWords(from), inWords([{ value: shown, unit: to }]))
      return `${capitalised([line, split && `(${split})`, system && t[system]].filter(Boolean).join(' '))}.`
    })
    return { text: lines.join('\n'), title: lines[0]?.slice(0, -1) ?? '' }
  },
})
