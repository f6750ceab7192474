import { DENSITIES, type Ingredient, type Unit } from '../../../shared/units.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { measureCuesOf } from '../../language/convert.ts'
import { plain, READ_LENGTH } from '../../language/text.ts'
import { withDigits, withoutSlips } from '../../understanding/numbers.ts'
import { COUNTERPART, dimensionOf, type Measure, needsIngredient, SMALLER, unit } from './measures.ts'

/** Above this many kilos, what is weighed is usually a person, who thinks in stones. */
const PERSON_KILOS = 30
const LOOK_BACK = 30

const NAMES = Object.values(measureCuesOf).flatMap(({ units }) =>
  Object.entries(units).map(([name, words]) => ({
    unit: unit.parse(name),
    pattern: new RegExp(`(?<![\\p{L}'’])(?:${words})(?![\\p{L}'’])`, 'gu'),
  })),
)
const NUMBER = /(?<![\d.])(?:(?<!\w)(?:-|−|minus ))?\d+(?:\.\d+)?/g
const BEFORE_UNIT = /^[ -]?(?:°|(?:degrees?|grader|us|uk|american|british|imperial|level|amerikanska?|engelska?) )? ?$/

const BARE_DEGREES = /\d(?: ?°| (?:degrees?|grader|in|into|to|i|till)\b|\W*$)/

interface Mention {
  unit: Unit
  start: number
  end: number
}

export interface Conversion {
  from: [Measure, ...Measure[]]
  to: Unit
}

/** Where two names overlap, as in "miles an hour", the longer is meant. */
function mentionsIn(text: string): Mention[] {
  const all = NAMES.flatMap(({ unit, pattern }) =>
    [...text.matchAll(pattern)].map(({ index, 0: name }) => ({ unit, start: index, end: index + name.length })),
  ).sort((first, second) => first.start - second.start || second.end - first.end)
  const kept: Mention[] = []
  for (const mention of all) if (mention.start >= (kept.at(-1)?.end ?? 0)) kept.push(mention)
  return kept
}

/** Her numbers that have a unit, in groups such as "9 stone 6", and those that have none. */
function measuresIn(text: string, mentions: Mention[]) {
  const groups: Conversion['from'][] = []
  const loose: number[] = []
  let previous: Mention | undefined
  for (const { index, 0: digits } of text.matchAll(NUMBER)) {
    const value = Number(digits.replace(/−|minus /, '-'))
    const end = index + digits.length
    const next = mentions.find(({ start }) => start >= end)
    const own = next && BEFORE_UNIT.test(text.slice(end, next.start)) ? next : undefined
    const smaller = previous && /^,? ?(?:and |och )?$/.test(text.slice(previous.end, index)) && SMALLER[previous.unit]
    if (smaller && (own?.unit ?? smaller) === smaller) groups.at(-1)?.push({ value, unit: smaller })
    else if (own) groups.push([{ value, unit: own.unit }])
    else loose.push(value)
    previous = own
  }
  return { groups, loose }
}

function usualTarget({ value, unit: from }: Measure, language: Language): Unit {
  if (from === 'kilogram' && value > PERSON_KILOS) return 'stone'
  return from === 'cup' && language === 'sv' ? 'decilitre' : COUNTERPART[from]
}

export function densityIn(text: string, language: Language): number | null {
  const words = plain(text)
  const found = Object.entries(measureCuesOf[language].ingredients).find(([, pattern]) => pattern.test(words))
  return found ? DENSITIES[found[0] as Ingredient] : null
}

/** What she wants changed into what. Null unless the words leave one way to take them. */
export function conversionIn(said: string, language: Language): Conversion | null {
  const cues = measureCuesOf[language]
  const text = cues.rewrites.reduce(
    (result, [pattern, replacement]) => result.replaceAll(pattern, replacement),
    withoutSlips(withDigits(said.slice(0, READ_LENGTH), language)).toLowerCase(),
  )
  const mentions = mentionsIn(text)
  const follows = (cue: RegExp) => (mention: Mention) =>
    cue.test(plain(text.slice(Math.max(0, mention.start - LOOK_BACK), mention.start)))
  const wanted = mentions.filter(follows(cues.wanted)).map((mention) => mention.unit)
  const named = mentions.map((mention) => mention.unit)
  const { groups, loose } = measuresIn(text, mentions)

  function withoutOwnNumber(): Measure | null {
    const [value, another] = loose
    const [only] = named
    const single = mentions.find(follows(cues.one))?.unit
    const other = named.find((each) => !wanted.includes(each))
    if (another !== undefined) return null
    if (value === undefined) {
      const source = single ?? (wanted.length > 0 ? other : undefined)
      return source ? { value: 1, unit: source } : null
    }
    if (other && !single) return wanted.length > 0 ? { value, unit: other } : null
    return only && dimensionOf(only) === 'temperature' && BARE_DEGREES.test(text)
      ? { value, unit: COUNTERPART[only] }
      : null
  }

  const asked = groups.length > 1 ? groups.filter(([first]) => !wanted.includes(first.unit)) : groups
  const implied = groups.length === 0 ? withoutOwnNumber() : null
  const from: Conversion['from'] | undefined = implied ? [implied] : asked[0]
  if (!from || asked.length > 1) return null

  const source = from[0].unit
  const others = (units: Unit[]) => units.filter((each) => each !== source)
  const fits = (each: Unit) => dimensionOf(each) === dimensionOf(source)
  const isPart = (each: Unit) => from.some((part) => part.unit === each)
  const to =
    others(wanted).findLast(fits) ??
    others(wanted).find((each) => needsIngredient(each, source)) ??
    others(named).find((each) => fits(each) && !isPart(each))
  if (to) return { from, to }
  const wantsAnother = others(wanted).length > 0 || cues.howMany.test(text)
  return wantsAnother ? null : { from, to: usualTarget(from[0], language) }
}
