/** Each unit's size in grams, metres, millilitres, square metres or kilometres an hour. */
// prettier-ignore
export const SIZES = {
  weight: { gram: 1, hectogram: 100, kilogram: 1000, tonne: 1e6, ounce: 28.349523125, pound: 453.59237, stone: 6350.29318 },
  length: {
    millimetre: 0.001, centimetre: 0.01, metre: 1, kilometre: 1000, inch: 0.0254, foot: 0.3048, yard: 0.9144,
    decimetre: 0.1, furlong: 201.168, mile: 1609.344, swedishMile: 10_000, nauticalMile: 1852,
  },
  volume: {
    millilitre: 1, centilitre: 10, decilitre: 100, litre: 1000, spiceMeasure: 1, teaspoon: 5, dessertspoon: 10,
    tablespoon: 15, gill: 142.0653125, fluidOunce: 28.4130625, cup: 250, pint: 568.26125, quart: 1136.5225, gallon: 4546.09,
  },
  area: { squareMetre: 1, squareFoot: 0.09290304, squareYard: 0.83612736, acre: 4046.8564224, hectare: 10_000, tunnland: 4936.4 },
  speed: { kilometresAnHour: 1, milesAnHour: 1.609344, knot: 1.852, metresASecond: 3.6 },
}

type Sized = { [Of in keyof typeof SIZES]: keyof (typeof SIZES)[Of] }[keyof typeof SIZES]
export type Unit = Sized | 'celsius' | 'fahrenheit' | 'gasMark'

export const AMERICAN_SIZES: Partial<Record<Unit, number>> = {
  fluidOunce: 29.5735295625,
  gill: 118.29411825,
  cup: 236.5882365,
  pint: 473.176473,
  quart: 946.352946,
  gallon: 3785.411784,
}

/** Grams in a millilitre, as kitchen tables give them. */
export const DENSITIES = { flour: 0.6, icingSugar: 0.6, sugar: 0.85, butter: 0.95, rice: 0.85, oats: 0.37, water: 1 }
export type Ingredient = keyof typeof DENSITIES
