import type { Catalogue } from './messages/catalogues.ts'
import type { PhoneNumber } from './phone-numbers.ts'
import type { MessageView } from './view-state.ts'

export function numberLabel({ service, country }: PhoneNumber, t: Catalogue): string {
  return country ? `${t.countries[country]}: ${t.safety.services[service]}` : t.safety.services[service]
}

/** Why a reply is not whole. One that failed with words of its own has said so itself. */
export function unfinishedNote({ state, text }: MessageView, t: Catalogue): string | null {
  if (state === 'stopped' || state === 'interrupted' || (state === 'failed' && !text))
    return t.conversation.unfinished[state]
  return null
}

/** All that the screen shows of a reply, as plain text: for a screen reader, and for the command line. */
export function spokenForm(reply: MessageView, t: Catalogue): string {
  return [
    reply.text,
    ...reply.notes,
    ...reply.numbers.map((number) => `${numberLabel(number, t)}: ${number.number}`),
    ...reply.caveats.map((caveat) => t.conversation.caveats[caveat]),
    unfinishedNote(reply, t),
  ]
    .filter(Boolean)
    .join('\n')
}
