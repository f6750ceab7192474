import type { Unit } from '../../units.ts'
import type { Language } from '../../vocabulary.ts'

/** The singular, and after a bar the plural where it differs. */
// prettier-ignore
const englishUnits: Record<Unit, string> = {
  gram: 'gram|grams', hectogram: 'hectogram|hectograms', kilogram: 'kilo|kilos', tonne: 'tonne|tonnes',
  ounce: 'ounce|ounces', pound: 'pound|pounds', stone: 'stone', millimetre: 'millimetre|millimetres',
  centimetre: 'centimetre|centimetres', metre: 'metre|metres', kilometre: 'kilometre|kilometres', inch: 'inch|inches',
  foot: 'foot|feet', yard: 'yard|yards', mile: 'mile|miles', swedishMile: 'Swedish mile|Swedish miles',
  nauticalMile: 'nautical mile|nautical miles', millilitre: 'millilitre|millilitres',
  centilitre: 'centilitre|centilitres', decilitre: 'decilitre|decilitres', litre: 'litre|litres', spiceMeasure: 'krm',
  teaspoon: 'teaspoon|teaspoons', dessertspoon: 'dessertspoon|dessertspoons', tablespoon: 'tablespoon|tablespoons',
  fluidOunce: 'fluid ounce|fluid ounces', cup: 'cup|cups', pint: 'pint|pints', quart: 'quart|quarts',
  gallon: 'gallon|gallons', squareMetre: 'square metre|square metres', squareFoot: 'square foot|square feet',
  acre: 'acre|acres', hectare: 'hectare|hectares', tunnland: 'tunnland', kilometresAnHour: 'km an hour',
  milesAnHour: 'mile an hour|miles an hour', knot: 'knot|knots', metresASecond: 'metre a second|metres a second',
  decimetre: 'decimetre|decimetres', furlong: 'furlong|furlongs', squareYard: 'square yard|square yards',
  gill: 'gill|gills', celsius: '°C', fahrenheit: '°F', gasMark: 'gas mark',
}

// prettier-ignore
const swedishUnits: Record<Unit, string> = {
  gram: 'gram', hectogram: 'hekto', kilogram: 'kilo', tonne: 'ton', ounce: 'ounce', pound: 'pund', stone: 'stone',
  millimetre: 'millimeter', centimetre: 'centimeter', metre: 'meter', kilometre: 'kilometer', inch: 'tum', foot: 'fot',
  yard: 'yard', mile: 'engelsk mil|engelska mil', swedishMile: 'mil', nauticalMile: 'sjömil', millilitre: 'milliliter',
  centilitre: 'centiliter', decilitre: 'deciliter', litre: 'liter', spiceMeasure: 'kryddmått',
  teaspoon: 'tesked|teskedar', dessertspoon: 'dessertsked|dessertskedar', tablespoon: 'matsked|matskedar',
  fluidOunce: 'fluid ounce', cup: 'cup|cups', pint: 'pint', quart: 'quart', gallon: 'gallon',
  squareMetre: 'kvadratmeter', squareFoot: 'kvadratfot', acre: 'acre', hectare: 'hektar', tunnland: 'tunnland',
  kilometresAnHour: 'kilometer i timmen', milesAnHour: 'miles i timmen', knot: 'knop',
  metresASecond: 'meter per sekund', celsius: '°C', fahrenheit: '°F', gasMark: 'gasläge', decimetre: 'decimeter',
  furlong: 'furlong', squareYard: 'kvadratyard', gill: 'gill',
}

const en = {
  units: englishUnits,
  exactly: (from: string, to: string) => `${from} is ${to}`,
  about: (from: string, to: string) => `${from} is about ${to}`,
  american: 'in American measures',
  british: 'in British measures',
  whichMeasure: 'I am not sure which measures you mean. Please write it like this: “8 ounces in grams”.',
  whichIngredient: 'That depends on what you are measuring. What is it?',
  ingredients: ['Flour', 'Sugar', 'Milk or water'],
  noGasMark: 'Gas marks go from 1 to 9, which is 140 °C to 240 °C.',
  noMedicine: 'I do not work out medicine doses, because a mistake could harm you. Please ask your pharmacist.',
  noCurrency: 'I cannot see today’s exchange rates, because I do not use the internet. Your bank will have them.',
}

const sv: typeof en = {
  units: swedishUnits,
  exactly: (from, to) => `${from} är ${to}`,
  about: (from, to) => `${from} är ungefär ${to}`,
  american: 'med amerikanska mått',
  british: 'med brittiska mått',
  whichMeasure: 'Jag är inte säker på vilka mått du menar. Skriv gärna så här: ”8 tum i centimeter”.',
  whichIngredient: 'Det beror på vad du mäter. Vad är det?',
  ingredients: ['Mjöl', 'Socker', 'Mjölk eller vatten'],
  noGasMark: 'Gaslägena går från 1 till 9, alltså från 140 °C till 240 °C.',
  noMedicine: 'Jag räknar inte om medicindoser, eftersom ett fel kan skada dig. Fråga på apoteket.',
  noCurrency: 'Jag kan inte se dagens växelkurs, eftersom jag inte använder internet. Din bank har den.',
}

export const convertMessages: Record<Language, typeof en> = { en, sv }
