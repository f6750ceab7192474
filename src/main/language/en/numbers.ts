import type { NumberWords } from '../numbers.ts'

export const numberWords: NumberWords = {
  // prettier-ignore
  values: {
    zero: 0, nought: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
    eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
    nineteen: 19, twenty: 20, thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80,
    ninety: 90, hundred: 100, thousand: 1000, million: 1_000_000, a: 1,
  },
  articles: 'an?',
  and: 'and',
  point: 'point',
  fractions: [
    ['half', 2],
    ['thirds?', 3],
    // "£60 a quarter" is how often she pays.
    ['(?<!\\d(?: pounds?| quid)? a )quarters?', 4],
    ['fifths?', 5],
    ['eighths?', 8],
    ['tenths?', 10],
    ['sixteenths?', 16],
  ],
  half: /\bhalf(?= (?:an?|of)\b)(?: an?\b)?/gi,
  clockTime: 'past|to',
  grouped: /(?<![\d.,])[1-9]\d{0,2}(?:(?:,\d{3}){1,4}(?!\d)|(?:\s\d{3}){1,4}(?=(?:[.,]\d\d)? ?kr))/gi,
}
