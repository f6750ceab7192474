import type { Language } from '../../vocabulary.ts'

const en = {
  question: 'What shall I do with this letter?',
  keep: 'Keep it whole',
  pick: 'Pick out details',
  kept: 'I have kept the whole letter, word for word, with your notes under My things.',
  keptTitle: 'Letter. Kept whole',
  found: (count: number) =>
    count === 1 ? 'I found one thing to keep.' : `I found ${count} things to keep, and will ask about each.`,
  nothingFound: 'I found no bill, appointment or phone number in it. Shall I keep it whole?',
}

const sv: typeof en = {
  question: 'Vad ska jag göra med det här brevet?',
  keep: 'Spara hela',
  pick: 'Plocka ut uppgifter',
  kept: 'Jag har sparat hela brevet, ordagrant, bland dina anteckningar under Mina saker.',
  keptTitle: 'Brev. Sparat i sin helhet',
  found: (count) =>
    count === 1 ? 'Jag hittade en sak att spara.' : `Jag hittade ${count} saker att spara och frågar om var och en.`,
  nothingFound: 'Jag hittade ingen räkning, tid eller telefonnummer i det. Ska jag spara hela?',
}

export const letterMessages: Record<Language, typeof en> = { en, sv }
