import type { Language } from '../vocabulary.ts'

const en = {
  title: 'Everything from Linden',
  madeOn: (day: string) => `Saved on ${day}.`,
  conversations: 'Conversations',
  nothing: 'Nothing has been said or saved yet.',
  you: 'You',
  linden: 'Linden',
  other: 'The other side',
  private: 'Private conversation. Press to read it.',
  forgotten: 'You have asked Linden to forget this.',
  cutShort: 'This reply was not finished.',
}

const sv: typeof en = {
  title: 'Allt från Linden',
  madeOn: (day) => `Sparat ${day}.`,
  conversations: 'Samtal',
  nothing: 'Inget är sagt eller sparat än.',
  you: 'Du',
  linden: 'Linden',
  other: 'Den andra parten',
  private: 'Privat samtal. Tryck för att läsa det.',
  forgotten: 'Du har bett Linden att glömma det här.',
  cutShort: 'Svaret blev inte färdigt.',
}

export const archiveMessages: Record<Language, typeof en> = { en, sv }
