import type { Language } from '../vocabulary.ts'

const en = {
  willCall: (name: string) => `I will call you ${name}. You can change that under Settings.`,
  youAreCalled: (name: string) => `You like to be called ${name}.`,
  willBeShorter: 'I will keep my answers shorter. Say “longer answers” to change back.',
  willBeUsual: 'I will give answers of the usual length.',
  heading: 'What Linden has picked up',
  name: 'What you like to be called',
  saveName: 'Save name',
  clearName: 'Use no name',
  nameSaved: (name: string) => `Linden calls you ${name}.`,
  noName: 'Linden uses no name for you.',
  badName: (longest: number) => `Nothing was saved. Write a name in letters, ${longest} at most.`,
  length: 'Length of answers',
  lengths: { usual: 'Usual', shorter: 'Shorter' },
  cards: 'Do you often open the cards under Earlier?',
  cardsEffect: 'If you do, Linden waits longer before it makes a card of a chat.',
  habits: { no: 'No', yes: 'Yes, often' },
  showSource: 'Show where I said it',
}

const sv: typeof en = {
  willCall: (name) => `Jag kallar dig ${name}. Du kan ändra det under Inställningar.`,
  youAreCalled: (name) => `Du vill bli kallad ${name}.`,
  willBeShorter: 'Jag svarar kortare från och med nu. Säg ”längre svar” om du vill ändra tillbaka.',
  willBeUsual: 'Jag ger svar av vanlig längd.',
  heading: 'Det här har Linden lagt märke till',
  name: 'Vad du vill bli kallad',
  saveName: 'Spara namnet',
  clearName: 'Använd inget namn',
  nameSaved: (name) => `Linden kallar dig ${name}.`,
  noName: 'Linden tilltalar dig inte med namn.',
  badName: (longest) => `Inget sparades. Skriv ett namn med bara bokstäver, högst ${longest} stycken.`,
  length: 'Svarens längd',
  lengths: { usual: 'Vanlig', shorter: 'Kortare' },
  cards: 'Öppnar du ofta korten under Tidigare?',
  cardsEffect: 'I så fall väntar Linden längre med att göra ett kort av ett samtal.',
  habits: { no: 'Nej', yes: 'Ja, ofta' },
  showSource: 'Visa var jag sa det',
}

export const preferenceMessages: Record<Language, typeof en> = { en, sv }
