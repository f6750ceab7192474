import type { Incoming } from './incoming.ts'

/** What several files hold, as one import takes it. */
export function gathered(files: Incoming[]) {
  return {
    transcripts: files.flatMap((file) => file.transcripts ?? []),
    things: files.flatMap((file) => file.things ?? []),
    streams: files.flatMap((file) => file.stream ?? []),
    archives: files.flatMap((file) => file.archive ?? []),
  }
}
