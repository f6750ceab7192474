import { catalogues } from '../../shared/messages/catalogues.ts'
import { voiceMessages } from '../../shared/messages/voice.ts'
import { spokenForm } from '../../shared/spoken-form.ts'
import { rowsOf, type MessageView, type ViewState } from '../../shared/view-state.ts'
import type { Passage } from './reading.ts'

/** All that a message shows. A number to ring is said as it is dialled, and not as "nine hundred and ninety-nine". */
export function messagePassage(message: MessageView, { questions }: ViewState): Passage {
  const text = message.numbers.reduce(
    (said, { number }) => said.replaceAll(number, number.replace(/\D/g, '').split('').join(' ')),
    spokenForm(message, catalogues[message.language], questions[0]),
  )
  return { text, language: message.language }
}

/** The open card as she sees it: in short, or in full with who said what. */
export function cardPassages(view: ViewState, isShort: boolean): Passage[] {
  const messages = rowsOf(view.transcript)
  const language = messages[0]?.language ?? view.settings.language
  const { title = '', inShort } = view.transcript.card ?? {}
  if (isShort && inShort) return [{ text: `${title}\n${inShort}`, language }]

  const said = messages.map((message) => {
    const t = catalogues[message.language]
    const speaker = message.speaker ?? (message.role === 'user' ? t.conversation.you : t.name)
    return { text: `${speaker}:\n${messagePassage(message, view).text}`, language: message.language }
  })
  return [{ text: title, language }, ...said]
}

export function samplePassages({ settings: { language } }: ViewState): Passage[] {
  return [{ text: voiceMessages[language].sample, language }]
}
