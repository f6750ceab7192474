import type { Language } from '../../vocabulary.ts'

const en = {
  question: 'What shall I do with this letter?',
  keep: 'Keep it whole',
  pick: 'Pick out details',
  kept: 'I have kept the whole letter, word for word, with your notes under My things.',
  keptTitle: 'Letter. Kept whole',
  tick: 'Which of these shall I keep?',
  keepTicked: 'Keep the ticked ones',
  noneTicked: 'Nothing is ticked yet. Press each line that you want to keep.',
  keepNumbers: (numbers: string) => `Keep ${numbers}`,
  nothingFound: 'I found no bill, appointment or phone number in it. Shall I keep it whole?',
}

const sv: typeof en = {
  question: 'Vad ska jag göra med det här brevet?',
  keep: 'Spara hela',
  pick: 'Plocka ut uppgifter',
  kept: 'Jag har sparat hela brevet, ordagrant, bland dina anteckningar under Mina saker.',
  keptTitle: 'Brev. Sparat i sin helhet',
  tick: 'Vilka av de här ska jag spara?',
  keepTicked: 'Spara de ikryssade',
  noneTicked: 'Inget är ikryssat än. Tryck på varje rad som du vill spara.',
  keepNumbers: (numbers) => `Spara ${numbers}`,
  nothingFound: 'Jag hittade varken räkning, bokad tid eller telefonnummer i det. Ska jag spara hela brevet?',
}

export const letterMessages: Record<Language, typeof en> = { en, sv }
