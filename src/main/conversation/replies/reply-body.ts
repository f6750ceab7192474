import { withHelperNamed } from '../../../shared/helper.ts'
import { catalogues } from '../../../shared/messages/catalogues.ts'
import type { MessageState } from '../../../shared/vocabulary.ts'
import type { Message, ReplyPart } from '../../storage/messages.ts'
import type { Core } from '../core.ts'
import { letterNotes } from './letter-notes.ts'
import type { WrittenReply } from './written-replies.ts'

/** A reply as it is first stored. */
export type Body = Pick<Message, 'state' | 'content' | 'metadata'>

/** Anything shorter, with no figure or sender in it, only speaks of a letter. */
const SHORTEST_LETTER = 60

export function byCode({ text, ...details }: WrittenReply, state: MessageState): Body {
  return { state, content: text, metadata: { author: 'code', ...details } }
}

export function byTask(parts: ReplyPart[]): Body {
  return { state: 'writing', content: '', metadata: { author: 'code', parts } }
}

/** An empty reply for the model to fill, or what code can say instead. */
export function byModel({ models, settings }: Core, { content, language, metadata }: Message): Body {
  const t = catalogues[language].replies
  const chat = models.chat()
  const isLetter = metadata.intent === 'chat.letter'
  const notes = isLetter ? letterNotes(content, language) : []
  if (isLetter && notes.length === 0 && content.length < SHORTEST_LETTER)
    return byCode({ text: t.letter.paste, offers: ['openLetter'] }, 'done')
  if (chat?.languages.includes(language)) return { state: 'writing', content: '', metadata: { author: 'model', notes } }
  if (notes.length > 0) return byCode({ text: t.letter.read, notes }, 'done')
  const status = models.status()
  if (status.phase === 'failed' && status.problem === 'cannotRun') return byCode({ text: t.cannotChat }, 'done')
  const text = withHelperNamed(chat ? t.needsLargerModel : t.noChat, { ...settings.read(), language })
  return byCode({ text }, chat || status.phase === 'off' ? 'done' : 'failed')
}
