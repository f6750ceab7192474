import { z } from 'zod'
import { pathSchema } from './chooser-view.ts'
import type { Mishap } from './exchange-view.ts'
import type { Language } from './vocabulary.ts'

/** A model of the catalogue. */
export interface ModelRow {
  id: string
  job: 'understanding' | 'speech' | 'chat'
  languages: Language[]
  megabytes: number
  isHere: boolean
  /** For a chat model that set-up can pick: the memory that a computer is sold with, at least. */
  forGigabytes: number | null
}

export interface ModelHoldings {
  rows: ModelRow[]
  /** The id of the model that chats, or the name of its file. */
  chatting: string | null
  chosen: { name: string; isGone: boolean } | null
  /** What keeps her from choosing a file. A policy also keeps her from taking any. */
  fixedBy: 'policy' | 'commandLine' | null
  mayDownload: boolean
}

export type ModelErrand =
  /** With no percentage, files are being looked for, checked or tried. */
  | { step: 'taking' | 'giving' | 'trying' | 'mending'; percent?: number }
  | { step: 'taken' | 'usual' | 'stopping' }
  | { step: 'given'; folder: string; ids: string[]; leftOut: string | null }
  | { step: 'mended'; ids: string[] }
  | { step: 'chosen'; name: string }
  | Mishap

export interface ModelFilesView extends ModelHoldings {
  /** It goes on, and its outcome stays, while she is on another page. */
  errand: ModelErrand | null
}

export const modelFileCommands = {
  /** With no folder, each USB stick is looked through. */
  'models.take': z.object({ folder: pathSchema.nullable() }),
  /** With an id, that chat model is the one copied, and what this computer lacks is downloaded. */
  'models.give': z.object({ folder: pathSchema, id: z.string().max(64).nullable() }),
  /** With no file, back to the usual model. */
  'models.choose': z.object({ file: pathSchema.nullable() }),
  'models.mend': z.object({}),
  'models.stop': z.object({}),
  'models.dismiss': z.object({}),
}
