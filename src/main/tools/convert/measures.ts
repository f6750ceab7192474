import { z } from 'zod'
import { AMERICAN_SIZES, SIZES, type Unit } from '../../../shared/units.ts'

const TEMPERATURES: Unit[] = ['celsius', 'fahrenheit', 'gasMark']
const SIZE_OF: Partial<Record<Unit, number>> = Object.fromEntries(Object.values(SIZES).flatMap(Object.entries<number>))

export const unit = z.enum([...Object.keys(SIZE_OF), ...TEMPERATURES] as Unit[])
export const measure = z.object({ value: z.number(), unit })
export type Measure = z.infer<typeof measure>

/** The oven at gas marks 1 to 9, as cookery books round it. */
const GAS_MARKS = {
  celsius: [140, 150, 170, 180, 190, 200, 220, 230, 240],
  fahrenheit: [275, 300, 325, 350, 375, 400, 425, 450, 475],
}
/** How many degrees from a gas mark an oven may be and still count as that mark. */
const GAS_MARK_REACH = 15

/** The unit of the second number in "9 stone 6". */
export const SMALLER: Partial<Record<Unit, Unit>> = {
  stone: 'pound',
  pound: 'ounce',
  foot: 'inch',
  metre: 'centimetre',
}

/** What she most likely wants when she names no unit to change to. */
// prettier-ignore
export const COUNTERPART: Record<Unit, Unit> = {
  gram: 'ounce', hectogram: 'gram', kilogram: 'pound', tonne: 'kilogram', ounce: 'gram', pound: 'kilogram',
  stone: 'kilogram', millimetre: 'inch', centimetre: 'inch', metre: 'foot', kilometre: 'mile', inch: 'centimetre',
  foot: 'metre', yard: 'metre', mile: 'kilometre', swedishMile: 'kilometre', nauticalMile: 'kilometre',
  millilitre: 'fluidOunce', centilitre: 'millilitre', decilitre: 'millilitre', litre: 'pint',
  spiceMeasure: 'millilitre', teaspoon: 'millilitre', dessertspoon: 'millilitre', tablespoon: 'millilitre',
  fluidOunce: 'millilitre', cup: 'millilitre', pint: 'litre', quart: 'litre', gallon: 'litre',
  squareMetre: 'squareFoot', squareFoot: 'squareMetre', acre: 'hectare', hectare: 'acre', tunnland: 'hectare',
  kilometresAnHour: 'milesAnHour', milesAnHour: 'kilometresAnHour', knot: 'kilometresAnHour',
  metresASecond: 'kilometresAnHour', celsius: 'fahrenheit', fahrenheit: 'celsius', gasMark: 'celsius',
  decimetre: 'centimetre', furlong: 'metre', squareYard: 'squareMetre', gill: 'millilitre',
}

export function dimensionOf(of: Unit): string {
  return Object.entries(SIZES).find(([, sizes]) => of in sizes)?.[0] ?? 'temperature'
}

/** A weight and a volume, which only an ingredient can join. */
export function needsIngredient(first: Unit, second: Unit): boolean {
  return [dimensionOf(first), dimensionOf(second)].sort().join() === 'volume,weight'
}

export function sizeOf(of: Unit, isAmerican = false): number {
  return (isAmerican ? AMERICAN_SIZES[of] : undefined) ?? SIZE_OF[of] ?? 1
}

function temperature({ value, unit: from }: Measure, to: Unit): number | null {
  const marks = GAS_MARKS[from === 'fahrenheit' || to === 'fahrenheit' ? 'fahrenheit' : 'celsius']
  if (from === 'gasMark') return marks[value - 1] ?? null
  if (to !== 'gasMark') return to === 'celsius' ? (value - 32) / 1.8 : value * 1.8 + 32
  const distances = marks.map((degrees) => Math.abs(degrees - value))
  const nearest = Math.min(...distances)
  return nearest <= GAS_MARK_REACH ? distances.indexOf(nearest) + 1 : null
}

/** The parts, added up, in another unit. Null for an oven that is off the scale of gas marks. */
export function converted(parts: [Measure, ...Measure[]], to: Unit, isAmerican: boolean, density: number | null) {
  if (TEMPERATURES.includes(to)) return temperature(parts[0], to)
  const total = parts.reduce((sum, part) => sum + part.value * sizeOf(part.unit, isAmerican), 0)
  const factor = dimensionOf(to) === 'weight' ? (density ?? 1) : 1 / (density ?? 1)
  return (total * factor) / sizeOf(to, isAmerican)
}
