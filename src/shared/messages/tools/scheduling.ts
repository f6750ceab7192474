import type { Language } from '../../vocabulary.ts'

const en = {
  quoted: (name: string) => `“${name}”`,
  whichDay: 'Which day is it?',
  whatTime: 'What time?',
  whatTimeOn: (day: string) => `What time on ${day}?`,
  eitherDay: (one: string, other: string) => `Do you mean ${one} or ${other}?`,
  hasPassed: (past: string, coming: string) => `${past} has already passed. Do you mean ${coming}, or another time?`,
  whichOne: 'Which one do you mean?',
  notFound: 'I could not tell which one that is. Which do you mean?',
  changeTo: (label: string) => `It now says: ${label}. When should it be instead?`,
  from: (old: string) => `Before: ${old}`,
  to: (changed: string) => `Now: ${changed}`,
  change: 'Change it',
  leave: 'Leave it as it is',
  dontSave: "Don't save",
  remove: (count: number): string => (count === 1 ? 'Remove it' : 'Remove them'),
  keep: (count: number): string => (count === 1 ? 'Keep it' : 'Keep them'),
  changed: (label: string) => `I have changed it. It now says: ${label}.`,
  removed: (names: string) => `I have removed ${names}.`,
  removedTitle: (names: string) => `Removed: ${names}`,
  more: (count: number) => `There ${count === 1 ? 'is' : 'are'} ${count} more under My things.`,
}

const sv: typeof en = {
  quoted: (name) => `”${name}”`,
  whichDay: 'Vilken dag gäller det?',
  whatTime: 'Hur dags?',
  whatTimeOn: (day) => `Hur dags ${day}?`,
  eitherDay: (one, other) => `Menar du ${one} eller ${other}?`,
  hasPassed: (past, coming) => `${past} har redan varit. Menar du ${coming}, eller en annan tid?`,
  whichOne: 'Vilken menar du?',
  notFound: 'Jag kunde inte avgöra vilken det är. Vilken menar du?',
  changeTo: (label) => `Nu står det: ${label}. När ska det vara i stället?`,
  from: (old) => `Förut: ${old}`,
  to: (changed) => `Nu: ${changed}`,
  change: 'Ändra',
  leave: 'Låt det vara',
  dontSave: 'Spara inte',
  remove: (count) => (count === 1 ? 'Ta bort den' : 'Ta bort dem'),
  keep: (count) => (count === 1 ? 'Behåll den' : 'Behåll dem'),
  changed: (label) => `Jag har ändrat det. Nu står det: ${label}.`,
  removed: (names) => `Jag har tagit bort ${names}.`,
  removedTitle: (names) => `Borttaget: ${names}`,
  more: (count) => `Det finns ${count} till under Mina saker.`,
}

export const schedulingMessages: Record<Language, typeof en> = { en, sv }
