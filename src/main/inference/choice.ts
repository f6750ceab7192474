import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { LANGUAGES } from '../../shared/vocabulary.ts'
import { offeredFor, type ChatEntry } from './catalogue.ts'
import type { ChatFile } from './chat/chat-model.ts'

/** The catalogue's models to use or fetch, best first, or a file of someone's own. Neither means no chat model. */
export interface ChatChoice {
  entries: ChatEntry[]
  ownFile: ChatFile | null
}

/** `asked` is a catalogue id, a GGUF file or "none". Without it the computer's memory decides. */
export function chooseChat(chat: ChatEntry[], asked: string | undefined, memoryBytes: number): ChatChoice {
  if (asked === undefined) return { entries: offeredFor(chat, memoryBytes), ownFile: null }
  const entries = chat.filter(({ id }) => id === asked)
  if (asked === 'none' || entries.length > 0) return { entries, ownFile: null }

  if (!statSync(asked, { throwIfNoEntry: false })?.isFile()) {
    const ids = chat.map(({ id }) => id).join(', ')
    throw new Error(`There is no model or file called "${asked}". Choose one of ${ids}, a GGUF file, or none.`)
  }
  return { entries, ownFile: { path: resolve(asked), contextSize: 4096, languages: [...LANGUAGES] } }
}
