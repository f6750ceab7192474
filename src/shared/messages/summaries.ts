import type { Language } from '../vocabulary.ts'

const en = {
  /** Before a quoted line. */
  labels: { user: 'You', assistant: 'Linden', letter: 'The letter' },
  /** Inside a sentence, where Linden speaks of itself. */
  pronouns: { user: 'you', assistant: 'I', letter: 'the letter' },
  /** Her "a fence" and "my sister" as Linden would say them. */
  named: (subject: string, article: string, isHers: boolean) =>
    `${isHers && /^(?:my|our)$/.test(article) ? 'your' : 'the'} ${subject}`,
  usingLinden: 'using Linden',
  talkedAbout: (people: string, subjects: string) => `${people} talked about ${subjects}.`,
  hadChat: (people: string) => `${people} had a short chat.`,
  said: (who: string, words: string) => `${who} said: “${words}”`,
  asked: (who: string, words: string) => `${who} asked: “${words}”`,
  mainPoint: (title: string, words: string) => `${title}: “${words}”`,
  helpedWith: (title: string) => `You asked for help: ${title}.`,
  inShort: 'In short',
  readInShort: 'Read in short',
  readInFull: 'Read in full',
}

const sv: typeof en = {
  labels: { user: 'Du', assistant: 'Linden', letter: 'Brevet' },
  pronouns: { user: 'du', assistant: 'jag', letter: 'brevet' },
  named: (subject, article, isHers) =>
    `${isHers ? article.replace(/^m/, 'd').replace(/^vår/, 'er') : article} ${subject}`,
  usingLinden: 'hur Linden fungerar',
  talkedAbout: (people, subjects) => `${people} pratade om ${subjects}.`,
  hadChat: (people) => `${people} pratade en liten stund.`,
  said: (who, words) => `${who} sa: ”${words}”`,
  asked: (who, words) => `${who} frågade: ”${words}”`,
  mainPoint: (title, words) => `${title}: ”${words}”`,
  helpedWith: (title) => `Du bad om hjälp: ${title}.`,
  inShort: 'I korthet',
  readInShort: 'Läs i korthet',
  readInFull: 'Läs allt',
}

export const summaryMessages: Record<Language, typeof en> = { en, sv }
