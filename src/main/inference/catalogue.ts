import { z } from 'zod'
import listed from '#models/catalogue.json' with { type: 'json' }
import { LANGUAGES } from '../../shared/vocabulary.ts'

const pinnedFile = z.object({ path: z.string(), bytes: z.int(), sha256: z.hash('sha256') })

const entry = z.object({
  id: z.string(),
  repository: z.string(),
  revision: z.string(),
  licence: z.string(),
  files: z.array(pinnedFile),
  /** The GGUF file that Linden makes of the publisher's weights. It is the same on every computer. */
  prepared: pinnedFile.optional(),
})

const chatEntry = entry.extend({
  languages: z.array(z.enum(LANGUAGES)),
  contextSize: z.int(),
  /** False for a model too small to summarise better than quotation does. It still writes titles. */
  writesSummaries: z.boolean(),
  /** The memory from which a first start picks it. Null for a model that is used only by name. */
  offeredFromGigabytes: z.number().nullable(),
  /** The least speed, as `speedOf` measures it, at which a first start picks it. */
  offeredFromSpeed: z.number().optional(),
})

export type PinnedFile = z.infer<typeof pinnedFile>
export type Entry = z.infer<typeof entry>
export type ChatEntry = z.infer<typeof chatEntry>
export interface Catalogue {
  embedding: Entry
  speech: Entry
  /** Best first. */
  chat: ChatEntry[]
}

export const catalogue: Catalogue = z
  .object({ embedding: entry, speech: entry, chat: z.array(chatEntry) })
  .parse(listed)

export function entriesOf({ embedding, speech, chat }: Catalogue): Entry[] {
  return [embedding, speech, ...chat]
}

/** The files that a model is run from. */
export function filesOf({ prepared, files }: Entry): PinnedFile[] {
  return prepared ? [prepared] : files
}

/** The chat models to try on a computer with this much memory, best first. */
export function offeredFor(chat: ChatEntry[], memoryBytes: number): ChatEntry[] {
  return chat.filter(({ offeredFromGigabytes: needed }) => needed !== null && memoryBytes >= needed * 2 ** 30)
}
