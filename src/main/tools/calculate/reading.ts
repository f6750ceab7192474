import type { Language } from '../../../shared/vocabulary.ts'
import { type SumCues, sumCuesOf } from '../../language/calculate.ts'
import type { Outline } from './outline.ts'
import { sign, type Sum } from './sum.ts'

const MOST_NUMBERS = 60
/** What she counts may stand before the sign: "22 seasons times 9". */
const COUNTED = '(?:(?!(?:no|not|nej|inte|and|och) )\\p{L}+ ){0,3}?'
const LIST_GAP = /^(?:\p{L}+ ){0,6}$/u

function signsIn(text: string): Sum {
  return text.split(' ').flatMap((part) => sign.safeParse(part).data ?? [])
}

function operatorIn(gap: string, { operators }: SumCues): Sum | null {
  if (new RegExp(`^${COUNTED}(?:[()] )*[+−×÷] (?:[(−√] )*$`, 'u').test(gap)) return signsIn(gap)
  const named = Object.entries(operators).find(([, words]) => new RegExp(`^${COUNTED}(?:${words}) $`, 'u').test(gap))
  return named ? signsIn(named[0]) : null
}

/** A sum with a sign, or a word for one, between each number and the next. */
function spelledOut({ shape, numbers, hasShare }: Outline, cues: SumCues): Sum | null {
  const [before = '', ...gaps] = `${shape} `.split(/[#%] /)
  const after = gaps.pop() ?? ''
  const marks: string[] = shape.match(/[#%]/g) ?? []
  const operators = gaps.map((gap) => operatorIn(gap, cues))
  if (gaps.length === 0 || operators.includes(null) || cues.furtherStep.test(before + after)) return null

  const opening = signsIn(/(?:(?:[(−√]|minus) ){0,4}$/.exec(before)?.[0].replace('minus', '−') ?? '')
  const closing = signsIn(/^(?:\) )*/.exec(after)?.[0] ?? '')
  const sum = numbers.flatMap((number, index): Sum => [
    ...(marks[index] === '%' ? [number, '%' as const] : [number]),
    ...(operators[index] ?? []),
  ])
  const [first = 0] = numbers
  const adds = sum.some((part) => part === '+' || part === '−')
  if (adds && hasShare && first >= 1) return null
  if (!adds || !marks.includes('%')) return [...opening, ...sum, ...closing]
  // "80 plus 20%" means 20% of the 80. In a longer sum there is no telling what it is a percentage of.
  return marks.join('') === '#%' && sum[1] !== '×' ? [...sum, '×', first] : null
}

/** "A third of 90", "a quarter off 45" */
function fractionOf({ shape, numbers }: Outline): Sum | null {
  const [part = 0, whole = 0] = numbers
  const word = /# (of|off|av) #/.exec(shape)?.[1]
  const bottom = [2, 3, 4, 5, 8, 10, 16].find((candidate) => Number.isInteger(part * candidate))
  if (numbers.length !== 2 || !word || part >= 1 || !bottom) return null
  const top = part * bottom
  const share: Sum = top === 1 ? [whole, '÷', bottom] : [whole, '×', top, '÷', bottom]
  return word === 'off' ? [whole, '−', ...share] : share
}

function story({ shape, numbers }: Outline, { stories, twist }: SumCues): Sum | null {
  if (numbers.length > 1 && twist.test(shape)) return null
  const [a, b, c, d] = numbers
  const named: Record<string, number | undefined> = {
    a,
    b,
    c,
    d,
    more: Math.max(...numbers),
    less: Math.min(...numbers),
  }
  const parts = stories
    .map(([pattern, sum]) => ({ pattern, sum: sum.split(' ') }))
    .find(
      ({ pattern, sum }) =>
        new Set(sum.filter((part) => part in named)).size === numbers.length &&
        sum.includes('%') === shape.includes('%') &&
        pattern.test(shape),
    )?.sum
  return parts?.map((part) => named[part] ?? sign.safeParse(part).data ?? Number(part)) ?? null
}

/** Numbers to be added up or averaged, with nothing between them that asks for another kind of sum. */
function column({ shape, numbers, isMoney, prices }: Outline, cues: SumCues): Sum | null {
  const gaps = `${shape} `.split('# ').slice(1, -1)
  const isBare = gaps.every((gap) => /^(?:and |och |o |plus )?$/.test(gap))
  const isListed = gaps.every((gap) => gap === '' || (LIST_GAP.test(gap) && /\b(?:and|och|to)\b/.test(gap)))
  const isReceipt = isMoney && prices === numbers.length && !cues.notAdded.test(shape)
  if (numbers.length < 2 || shape.includes('%') || !(isListed || isReceipt) || cues.furtherStep.test(shape)) return null
  const total = numbers.flatMap((number): Sum => ['+', number]).slice(1)
  if (cues.average.test(shape)) return isBare ? ['(', ...total, ')', '÷', numbers.length] : null
  if (isBare && (cues.total.test(shape) || cues.bareList.test(shape))) return total
  const areAllPrices = isReceipt || numbers.every((number) => !Number.isInteger(number))
  return cues.total.test(shape) && (areAllPrices || shape.startsWith('add ')) ? total : null
}

/** The sum that her words ask for. It uses every number that she gave, or else it is null. */
export function sumIn(outline: Outline, language: Language): Sum | null {
  const cues = sumCuesOf[language]
  if (outline.numbers.length > MOST_NUMBERS) return null
  return spelledOut(outline, cues) ?? fractionOf(outline) ?? story(outline, cues) ?? column(outline, cues)
}

/** After a long lead-in, the sum is often given plainly in a sentence of its own: "What is 21 times 12?" */
export function closingSumIn(outline: Outline, language: Language): Sum | null {
  return /^(?:\p{L}+ ){0,3}#/u.test(outline.shape) ? spelledOut(outline, sumCuesOf[language]) : null
}

/** Spoken aloud, "45 plus 30 divided by 3" is as often meant from left to right as by the rules. */
export function orderings(sum: Sum, { shape }: Outline): Sum[] {
  const [, first, , second] = sum
  const isSpoken = !/[+−×÷%]/.test(shape) && shape.match(/#/g)?.length === 3
  const isMixed = (first === '+' || first === '−') && (second === '×' || second === '÷')
  if (!isSpoken || !isMixed || sum.length !== 5) return [sum]
  return [
    ['(', ...sum.slice(0, 3), ')', ...sum.slice(3)],
    [...sum.slice(0, 2), '(', ...sum.slice(2), ')'],
  ]
}
