import { capitalised } from '../../capitalised.ts'
import type { Language } from '../../vocabulary.ts'

export const SHOPPING = 'shopping'
export const TODO = 'todo'

const en = {
  shopping: 'shopping list',
  todo: 'to-do list',
  yours: (name: string) => (/list$/i.test(name) ? `your ${name}` : `your list “${name}”`),
  whatToAdd: (list: string) => `What shall I put on ${list}?`,
  added: (items: string, list: string) => `I have put ${items} on ${list}.`,
  alreadyThere: (items: string, list: string) => `You already have ${items} on ${list}.`,
  addedTitle: (list: string, count: number) => (count > 0 ? `${list}: ${count} added` : list),
  cannotOrder: 'I can’t order or buy anything.',
  notOrdered: 'Not ordered',
  afterOrder: 'Nothing has been ordered. You can print the list, or I can help you write a message to someone.',
  contents: (list: string, count: number) => `You have ${count === 1 ? 'one thing' : `${count} things`} on ${list}:`,
  empty: (list: string) => `There is nothing on ${list}.`,
  allTicked: (list: string) => `Everything on ${list} is ticked off.`,
  otherLists: (lists: string) => `There are things on ${lists}.`,
  isThere: (items: string, list: string) => `Yes, you have ${items} on ${list}.`,
  isNotThere: (list: string) => `I can’t find that on ${list}.`,
  whichItem: 'Which one do you mean?',
  notFound: 'I am not sure which thing on the list you mean. Which is it?',
  whichList: 'Which list do you mean?',
  changeToWhat: (item: string) => `What should it say instead of “${item}”?`,
  ticked: (items: string) => `I have ticked off ${items}.`,
  unticked: (items: string) => `I have put ${items} back on the list.`,
  replaced: (before: string, after: string) => `I have changed “${before}” to “${after}”.`,
  changedTitle: (list: string) => `${list}: changed`,
  tickedTitle: (list: string, count: number) => `${list}: ${count} ticked off`,
  removeQuestion: (list: string) => `Shall I take this off ${list}?`,
  removeYes: 'Take it off',
  removeNo: 'Keep it',
  removed: (items: string, list: string) => `I have taken ${items} off ${list}.`,
  removedTitle: (list: string, count: number) => `${list}: ${count} taken off`,
  clearQuestion: (list: string) => `Shall I take everything off ${list}?`,
  clearYes: 'Clear the list',
  clearNo: 'Keep the list',
  cleared: (list: string) => `I have cleared ${list}.`,
  clearedTitle: (list: string) => `${list}: cleared`,
}

const sv: typeof en = {
  shopping: 'inköpslista',
  todo: 'att göra-lista',
  yours: (name) => (/lista$/i.test(name) ? `din ${name}` : `din lista ”${name}”`),
  whatToAdd: (list) => `Vad ska jag skriva på ${list}?`,
  added: (items, list) => `Jag har skrivit ${items} på ${list}.`,
  alreadyThere: (items, list) => `Du har redan ${items} på ${list}.`,
  addedTitle: (list, count) => (count > 0 ? `${list}: ${count} till` : list),
  cannotOrder: 'Jag kan inte beställa eller köpa något.',
  notOrdered: 'Inte beställt',
  afterOrder: 'Ingenting är beställt. Du kan skriva ut listan, eller så hjälper jag dig att skriva till någon.',
  contents: (list, count) => `Du har ${count === 1 ? 'en sak' : `${count} saker`} på ${list}:`,
  empty: (list) => `Det står ingenting på ${list}.`,
  allTicked: (list) => `Allt på ${list} är avbockat.`,
  otherLists: (lists) => `Det står saker på ${lists}.`,
  isThere: (items, list) => `Ja, du har ${items} på ${list}.`,
  isNotThere: (list) => `Jag hittar inte det på ${list}.`,
  whichItem: 'Vilken menar du?',
  notFound: 'Jag är inte säker på vad på listan du menar. Vilken sak gäller det?',
  whichList: 'Vilken lista menar du?',
  changeToWhat: (item) => `Vad ska det stå i stället för ”${item}”?`,
  ticked: (items) => `Jag har bockat av ${items}.`,
  unticked: (items) => `Jag har satt tillbaka ${items} på listan.`,
  replaced: (before, after) => `Jag har ändrat ”${before}” till ”${after}”.`,
  changedTitle: (list) => `${list}: ändrad`,
  tickedTitle: (list, count) => `${list}: ${count} ${count === 1 ? 'avbockad' : 'avbockade'}`,
  removeQuestion: (list) => `Ska jag ta bort det här från ${list}?`,
  removeYes: 'Ta bort',
  removeNo: 'Behåll',
  removed: (items, list) => `Jag har tagit bort ${items} från ${list}.`,
  removedTitle: (list, count) => `${list}: ${count} ${count === 1 ? 'borttagen' : 'borttagna'}`,
  clearQuestion: (list) => `Ska jag ta bort allt från ${list}?`,
  clearYes: 'Töm listan',
  clearNo: 'Behåll listan',
  cleared: (list) => `Jag har tömt ${list}.`,
  clearedTitle: (list) => `${list}: tömd`,
}

export const listMessages: Record<Language, typeof en> = { en, sv }

function nameOf(list: string, language: Language): string {
  return list === SHOPPING || list === TODO ? listMessages[language][list] : list
}

/** As a heading: "Shopping list", "Garden list". */
export function listName(list: string, language: Language): string {
  return capitalised(nameOf(list, language))
}

/** Inside a sentence: "your shopping list". */
export function yourList(list: string, language: Language): string {
  return listMessages[language].yours(nameOf(list, language))
}
