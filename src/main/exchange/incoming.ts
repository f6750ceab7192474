import type { Fields, Kind } from '../../shared/things.ts'
import type { Transcript } from './transcript.ts'

export type Things = { [Of in Kind]?: Fields<Of>[] }

/** What one file holds. */
export interface Incoming {
  transcripts?: Transcript[]
  things?: Things
  /** What was left out or changed in the reading, in sentences. */
  remarks?: string[]
}

/** What it throws names the file and the cause. */
export type FileReader = (path: string, now: number) => Incoming | Promise<Incoming>
