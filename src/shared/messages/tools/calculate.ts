import type { Language } from '../../vocabulary.ts'

const en = {
  whichSum: 'I am not sure which sum you mean. Please write just the sum, such as “12 times 4” or “86 divided by 3”.',
  whichOrder: 'Which sum do you mean? The part in brackets is done first.',
  noAnswer: (sum: string) => `${sum} has no answer that I can give.`,
  exactly: (sum: string, answer: string) => `${sum} = ${answer}`,
  about: (sum: string, answer: string) => `${sum} is about ${answer}`,
}

const sv: typeof en = {
  whichSum:
    'Jag är inte säker på vad jag ska räkna ut. Skriv bara talet, till exempel ”12 gånger 4” eller ”86 delat med 3”.',
  whichOrder: 'Vilken uträkning menar du? Det som står inom parentes räknas först.',
  noAnswer: (sum) => `${sum} har inget svar som jag kan ge.`,
  exactly: (sum, answer) => `${sum} = ${answer}`,
  about: (sum, answer) => `${sum} är ungefär ${answer}`,
}

export const calculateMessages: Record<Language, typeof en> = { en, sv }
