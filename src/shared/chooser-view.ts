import { z } from 'zod'

export type PlaceKind = 'downloads' | 'documents' | 'desktop' | 'home' | 'drive'

export interface Entry {
  name: string
  path: string
}

export interface StartingPlace extends Entry {
  kind: PlaceKind
}

export interface FolderListing extends Entry {
  parent: string | null
  /** By name. */
  folders: Entry[]
  /** Newest first. */
  files: (Entry & { changedAt: number })[]
  /** It holds more than is listed. */
  hasMore: boolean
}

export type ChooserProblem = 'notFound' | 'unreadable' | 'wrongKind'

export interface ChooserView {
  isLooking: boolean
  places: StartingPlace[]
  /** Null at the starting places. */
  folder: FolderListing | null
  /** With the last look. What was shown before it stays. */
  problem: ChooserProblem | null
}

export const pathSchema = z.string().trim().min(1).max(4096)

export const chooserCommands = {
  /** Shows a folder, the one file that `path` names, or with null the starting places. With no endings, no files are shown. */
  'chooser.look': z.object({ path: pathSchema.nullable(), endings: z.array(z.string().regex(/^\.[a-z\d]+$/)).max(20) }),
  'chooser.close': z.object({}),
}
