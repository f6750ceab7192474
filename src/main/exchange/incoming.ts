import type { Fields, Kind } from '../../shared/things.ts'
import type { Worded } from '../../shared/worded.ts'
import type { Archive } from './archive/format.ts'
import type { Transcript } from './transcript.ts'

/** It becomes a yearly diary entry, whose title is in her language. */
export interface Birthday {
  name: string
  date: string
}

export type Things = { [Of in Kind]?: Fields<Of>[] } & { birthdays?: Birthday[] }

/** Transcripts that may be too many to hold in memory. */
export interface TranscriptStream extends AsyncIterable<Transcript> {
  messageCount: number
}

/** What one file holds. */
export interface Incoming {
  transcripts?: Transcript[]
  stream?: TranscriptStream
  archive?: Archive
  things?: Things
  /** What was left out or changed in the reading, in sentences. */
  remarks?: Worded[]
}

/** What it throws names the file and the cause. */
export type FileReader = (
  path: string,
  now: number,
  onChecked?: (share: number) => void,
) => Incoming | Promise<Incoming>
