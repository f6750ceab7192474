import { statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { LANGUAGES } from '../../shared/vocabulary.ts'
import { offeredFor, type ChatEntry } from './catalogue.ts'
import type { ChatFile } from './chat/chat-model.ts'
import type { Embedder } from './embedding/embedder.ts'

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
  return { entries, ownFile: ownChatFile(resolve(asked)) }
}

const OWN_CONTEXT = 4096

/** Whoever brings a file is trusted to know what it can do. */
export function ownChatFile(path: string, mostContext = OWN_CONTEXT): ChatFile {
  return { path, contextSize: Math.min(OWN_CONTEXT, mostContext), languages: [...LANGUAGES], writesSummaries: true }
}

/** More cores than this add little to a chat model's speed. */
const USEFUL_CORES = 6

/** Passages that the computer could embed in a second. It stands in for the speed of a model that is not here yet. */
export async function speedOf(embedder: Embedder): Promise<number> {
  let least = Infinity
  for (let trial = 0; trial < 4; trial++) {
    const started = performance.now()
    // A model that cannot run fails at once, which is not speed.
    if (!(await embedder.embed('word '.repeat(200)))) return 0
    least = Math.min(least, performance.now() - started)
  }
  return (Math.min(USEFUL_CORES, availableParallelism()) * 1000) / least
}

export function quickEnough(entries: ChatEntry[], speed: number): ChatEntry[] {
  return entries.filter(({ offeredFromSpeed = 0 }) => speed >= offeredFromSpeed)
}
