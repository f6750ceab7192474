import type { Fields } from './things.ts'
import type { Country, Language } from './vocabulary.ts'

export type Currency = NonNullable<Fields<'bills'>['currency']>

export const CURRENCY_OF: Record<Country, Currency> = { GB: 'GBP', SE: 'SEK', US: 'USD' }

/** Pence in a pound, cents in a dollar or euro, öre in a krona. */
export const MINOR_UNITS = 100

/** "£84.70", "1 250 kr". The amount is in minor units, and a whole amount has no decimals. */
export function moneyInWords(amount: number, currency: Currency | null, language: Language): string {
  const options = { minimumFractionDigits: 2, trailingZeroDisplay: 'stripIfInteger' } as const
  const major = amount / MINOR_UNITS
  if (currency === null) return major.toLocaleString(language, options)
  if (currency === 'SEK') return `${major.toLocaleString(language, options)} kr`
  return major.toLocaleString(language, { ...options, style: 'currency', currency, currencyDisplay: 'narrowSymbol' })
}
