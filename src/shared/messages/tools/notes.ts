import type { Language } from '../../vocabulary.ts'

const en = {
  whatToNote: 'What would you like me to write down?',
  saved: (text: string) => `I have written down: “${text}”`,
  savedTitle: (text: string) => `Note: ${text}`,
  secretAdvice: 'Anyone who uses this computer can read your notes, so it is safer not to keep a PIN or password here.',
  secretQuestion: 'Do you still want me to keep it?',
  secretYes: 'Keep it anyway',
  secretNo: 'Don’t save',
  quoted: (date: string, text: string) => `Your note from ${date} says: “${text}”`,
  nearest: 'I have no note about exactly that. This is the nearest.',
  more: (count: number) => `There ${count === 1 ? 'is one more' : `are ${count} more`} under My things.`,
  readTitle: 'Your notes',
  noNote: 'I have no note about that.',
  noNotes: 'You have no notes yet.',
  whichNote: 'Which note do you mean?',
  changeToWhat: (text: string) => `The note says: “${text}” What should it say now?`,
  changeQuestion: 'Shall I change the note to this?',
  before: (text: string) => `Before: ${text}`,
  changeYes: 'Change the note',
  changeNo: 'Leave it as it is',
  changed: (text: string) => `The note now says: “${text}”`,
  removeQuestion: (count: number) =>
    count === 1 ? 'Shall I remove this note?' : `Shall I remove these ${count} notes?`,
  removeYes: 'Remove',
  removeNo: 'Keep',
  removed: (count: number) => (count === 1 ? 'I have removed the note.' : `I have removed ${count} notes.`),
  removedTitle: (count: number): string => (count === 1 ? 'Note removed' : 'Notes removed'),
}

const sv: typeof en = {
  whatToNote: 'Vad vill du att jag skriver upp?',
  saved: (text) => `Jag har skrivit upp: ”${text}”`,
  savedTitle: (text) => `Anteckning: ${text}`,
  secretAdvice:
    'Alla som använder datorn kan läsa dina anteckningar, så det är säkrare att inte ha pinkoder eller lösenord här.',
  secretQuestion: 'Vill du att jag sparar det ändå?',
  secretYes: 'Spara ändå',
  secretNo: 'Spara inte',
  quoted: (date, text) => `I din anteckning från ${date} står det: ”${text}”`,
  nearest: 'Jag har ingen anteckning om just det. Det här ligger närmast.',
  more: (count) => `Det finns ${count === 1 ? 'en' : count} till under Mina saker.`,
  readTitle: 'Dina anteckningar',
  noNote: 'Jag har ingen anteckning om det.',
  noNotes: 'Du har inga anteckningar än.',
  whichNote: 'Vilken anteckning menar du?',
  changeToWhat: (text) => `I anteckningen står det: ”${text}” Vad ska det stå nu?`,
  changeQuestion: 'Ska jag ändra anteckningen till det här?',
  before: (text) => `Förut: ${text}`,
  changeYes: 'Ändra anteckningen',
  changeNo: 'Låt den vara',
  changed: (text) => `Nu står det: ”${text}”`,
  removeQuestion: (count) =>
    count === 1 ? 'Ska jag ta bort den här anteckningen?' : `Ska jag ta bort de här ${count} anteckningarna?`,
  removeYes: 'Ta bort',
  removeNo: 'Behåll',
  removed: (count) => (count === 1 ? 'Jag har tagit bort anteckningen.' : `Jag har tagit bort ${count} anteckningar.`),
  removedTitle: (count) => (count === 1 ? 'Anteckning borttagen' : 'Anteckningar borttagna'),
}

export const noteMessages: Record<Language, typeof en> = { en, sv }
