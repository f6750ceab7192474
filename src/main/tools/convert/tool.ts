import { convertMessages } from '../../../shared/messages/tools/convert.ts'
import { AMERICAN_SIZES } from '../../../shared/units.ts'
import { measureCuesOf } from '../../language/convert.ts'
import { plain, READ_LENGTH, sentencesOf } from '../../language/text.ts'
import type { Setting } from '../action.ts'
import type { Tool } from '../tool.ts'
import { changeUnits } from './actions.ts'
import { needsIngredient } from './measures.ts'
import { type Conversion, conversionIn, densityIn } from './reading.ts'

interface Draft {
  refusal: 'noMedicine' | 'noCurrency' | null
  conversion: Conversion | null
  density: number | null
  /** Both, where neither her words nor her country say whose pint she means. */
  systems: ('british' | 'american')[]
}

function systemsIn(words: string, { language, country }: Setting): Draft['systems'] {
  const said = (['british', 'american'] as const).filter((system) => measureCuesOf[language][system].test(words))
  if (said.length > 0) return said
  if (country === 'GB') return ['british']
  return country === 'US' ? ['american'] : ['american', 'british']
}

/** A long lead-in may be full of other measures. */
function closingConversion(text: string, { language }: Setting): Conversion | null {
  const closing = sentencesOf(text).at(-1) ?? ''
  return closing.includes('?') ? conversionIn(closing, language) : null
}

function draftOf(text: string, setting: Setting): Draft {
  const { medicine, currency } = measureCuesOf[setting.language]
  const words = plain(text.slice(0, READ_LENGTH))
  const conversion = conversionIn(text, setting.language) ?? closingConversion(text, setting)
  const isMoney =
    currency.test(words) && (!conversion || conversion.from[0].unit === 'pound' || conversion.to === 'pound')
  return {
    refusal: medicine.test(words) ? 'noMedicine' : isMoney ? 'noCurrency' : null,
    conversion,
    density: densityIn(words, setting.language),
    systems: systemsIn(words, setting),
  }
}

export const convert: Tool<Draft> = {
  actions: [changeUnits],

  begin: ({ text }, scene) => draftOf(text, scene),

  amend(draft, { text, about }, scene) {
    const fresh = draftOf(text, scene)
    if (fresh.conversion) return { ...fresh, density: fresh.density ?? draft.density }
    return about === 'ingredient' && fresh.density !== null ? { ...draft, density: fresh.density } : null
  },

  next({ refusal, conversion, density, systems }, { language }) {
    const t = convertMessages[language]
    if (refusal) return { say: t[refusal] }
    if (!conversion) return { ask: { about: 'measure', text: t.whichMeasure } }
    const { from, to } = conversion
    const isByIngredient = needsIngredient(from[0].unit, to)
    if (isByIngredient && density === null) {
      return { ask: { about: 'ingredient', text: t.whichIngredient, choices: t.ingredients } }
    }
    const differs = from[0].unit in AMERICAN_SIZES || to in AMERICAN_SIZES
    return {
      call: changeUnits.with({ from, to, density: isByIngredient ? density : null, systems: differs ? systems : [] }),
    }
  },
}
