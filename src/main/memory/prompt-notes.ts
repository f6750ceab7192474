import { dateInWords } from '../../shared/dates.ts'
import { dateOf } from '../../shared/local-time.ts'
import { catalogues } from '../../shared/messages/catalogues.ts'
import { memoryMessages } from '../../shared/messages/memory.ts'
import type { Language } from '../../shared/vocabulary.ts'
import type { PromptNote } from '../storage/prompt-memory.ts'
import { INSTRUCTIONS } from './instructions.ts'
import type { Recall } from './recall.ts'

/** What was recalled, in words for her and for the model. A saved thing comes last, since it is kept up to date. */
export function recalledNotes(
  { quotes, things }: Recall,
  viewpoint: { language: Language; now: number },
): PromptNote[] {
  const { language } = viewpoint
  const [t, lines] = [memoryMessages[language], INSTRUCTIONS[language].notes]
  return [
    ...quotes.map(({ message: { id, role, speaker, timestamp }, text }) => {
      const day = dateInWords(dateOf(timestamp), viewpoint)
      const who = speaker ?? (role === 'assistant' ? catalogues[language].name : null)
      // The weekday is for her. The model would give it as the answer.
      const line = lines.said(who, day.slice(day.indexOf(' ') + 1), text)
      return { kind: 'message' as const, messageId: id, thingId: null, text: t.said(who, day, text), line }
    }),
    ...things.map(({ kind, id, text }) => ({
      kind,
      messageId: null,
      thingId: id,
      text: t.saved(text),
      line: lines.saved(text),
    })),
  ]
}
