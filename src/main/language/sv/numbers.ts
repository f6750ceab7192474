import type { NumberWords } from '../numbers.ts'

export const numberWords: NumberWords = {
  // prettier-ignore
  values: {
    noll: 0, en: 1, ett: 1, två: 2, tre: 3, fyra: 4, fem: 5, sex: 6, sju: 7, åtta: 8, nio: 9, tio: 10, elva: 11,
    tolv: 12, tretton: 13, fjorton: 14, femton: 15, sexton: 16, sjutton: 17, arton: 18, nitton: 19, tjugo: 20, tjugi: 20, tjue: 20,
    trettio: 30, tretti: 30, fyrtio: 40, förti: 40, femtio: 50, femti: 50, sextio: 60, sexti: 60, sjuttio: 70,
    sjutti: 70, åttio: 80, åtti: 80, nittio: 90, nitti: 90, hundra: 100, tusen: 1000, ettusen: 1000,
    miljon: 1_000_000, miljoner: 1_000_000,
  },
  articles: 'en|ett',
  and: 'och',
  point: 'komma',
  fractions: [
    ['halvt?', 2],
    ['tredjedel(?:ar|s)?', 3],
    ['fjärdedel(?:ar|s)?', 4],
    ['femtedel(?:ar|s)?', 5],
    ['åttondel(?:ar|s)?', 8],
    ['tiondel(?:ar|s)?', 10],
    ['sextondel(?:ar|s)?', 16],
  ],
  half: /\bhälften(?= av\b)/gi,
  clockTime: 'över',
  grouped: /(?<![\d.,/:-]|\d{4} )[1-9]\d{0,2}(?:[\s.]\d{3}){1,4}(?!\d)/g,
}
