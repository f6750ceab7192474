import type { Language } from '../vocabulary.ts'

const en = {
  said: (who: string | null, day: string, words: string) => `${who ?? 'You'} said on ${day}: “${words}”`,
  saved: (words: string) => `Saved under My things: ${words}`,
  found: 'This is what I have from before.',
  nearest: 'I am not sure that you have told me that. This is the nearest that I have.',
  neverSaid: 'I can’t find that you have told me that. You can ask in other words, or tell me now.',
  neverDiscussed: 'I can’t find that we have talked about that.',
  cannotLook: 'I could not look back through our conversations just now. Nothing is lost. Please ask me again.',
  more: 'More',
  used: 'What I used for this answer',
  authors: {
    model: 'I wrote this myself, from your message, our recent talk and what I know in general.',
    tool: 'This comes from your own words and what is saved under My things. None of it is guessed.',
    code: 'These are fixed words. Anything about you in them is copied, not guessed.',
    imported: 'This was brought in from a file, so I did not write it.',
  },
  show: 'Show me',
  forget: 'Forget this',
  forgetQuestion: 'Shall I stop using this for my answers? It will still be there in the conversation.',
  forgetYes: 'Yes, forget it',
  forgetNo: 'Keep using it',
  forgotten: 'I will not use that again.',
}

const sv: typeof en = {
  said: (who, day, words) => `${who ?? 'Du'} sa ${day}: ”${words}”`,
  saved: (words) => `Sparat under Mina saker: ${words}`,
  found: 'Det här har jag sedan tidigare.',
  nearest: 'Jag är inte säker på att du har berättat det. Det här är det närmaste jag har.',
  neverSaid: 'Jag kan inte se att du har berättat det. Du kan fråga med andra ord, eller berätta det nu.',
  neverDiscussed: 'Jag kan inte se att vi har pratat om det.',
  cannotLook: 'Jag kunde inte söka i våra samtal just nu. Inget har försvunnit. Fråga mig gärna igen.',
  more: 'Mer',
  used: 'Det här använde jag för svaret',
  authors: {
    model: 'Jag skrev det själv, utifrån ditt meddelande, det vi nyss pratade om och det jag vet i allmänhet.',
    tool: 'Det bygger på dina egna ord och det som är sparat under Mina saker. Inget av det är gissat.',
    code: 'Det här är en färdigskriven text. Det som gäller dig är avskrivet, inte gissat.',
    imported: 'Det här är inläst från en fil, så jag har inte skrivit det.',
  },
  show: 'Visa',
  forget: 'Glöm det här',
  forgetQuestion: 'Ska jag sluta använda det här i mina svar? Det står kvar i samtalet.',
  forgetYes: 'Ja, glöm det',
  forgetNo: 'Fortsätt använda det',
  forgotten: 'Jag använder inte det igen.',
}

export const memoryMessages: Record<Language, typeof en> = { en, sv }
