import { plainWords } from './markdown.ts'
import type { Catalogue } from './messages/catalogues.ts'
import type { PhoneNumber } from './phone-numbers.ts'
import type { MessageView, QuestionView } from './view-state.ts'

export function numberLabel({ service, country }: PhoneNumber, t: Catalogue): string {
  return country ? `${t.countries[country]}: ${t.safety.services[service]}` : t.safety.services[service]
}

/** A question as it stands at the end of the reply that puts it. */
export function questionInFull({
  text,
  details,
  ticks = [],
}: Pick<QuestionView, 'text' | 'details' | 'ticks'>): string {
  return [...details, text, ...ticks.map((line, index) => `${index + 1}. ${line}`)].join('\n')
}

/** Why a reply is not whole. One that failed with words of its own has said so itself. */
export function unfinishedNote({ state, text }: MessageView, t: Catalogue): string | null {
  if (state === 'stopped' || state === 'interrupted' || (state === 'failed' && !text))
    return t.conversation.unfinished[state]
  return null
}

/** All that the screen shows of a reply, as plain text: for a screen reader, and for the command line. */
export function spokenForm(reply: MessageView, t: Catalogue, question?: QuestionView): string {
  const asked = question?.askedIn === reply.id ? questionInFull(question) : ''
  return [
    reply.isMarkdown ? plainWords(reply.text) : reply.text,
    ...reply.notes,
    ...reply.numbers.map((number) => `${numberLabel(number, t)}: ${number.number}`),
    ...reply.caveats.map((caveat) => t.conversation.caveats[caveat]),
    unfinishedNote(reply, t),
    !reply.text.endsWith(asked) && asked,
  ]
    .filter(Boolean)
    .join('\n')
}
