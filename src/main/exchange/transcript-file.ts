import { readFileSync, statSync } from 'node:fs'
import { FileError, refusal } from './problems.ts'
import { transcriptSchema, type Transcript } from './transcript.ts'

export const MAX_TRANSCRIPT_MEGABYTES = 100

/** A file holds one transcript, a list of them, or one on each line. What this throws names the file and the place. */
export function readTranscripts(path: string): Transcript[] {
  const file = statSync(path, { throwIfNoEntry: false })
  if (!file || file.isDirectory()) throw refusal(path, new FileError((t) => t.noFile))
  if (file.size > MAX_TRANSCRIPT_MEGABYTES * 1e6)
    throw refusal(path, new FileError((t) => t.tooLarge(MAX_TRANSCRIPT_MEGABYTES)))

  const all = new TextDecoder()
    .decode(readFileSync(path))
    .split(/\r\n?|\n/)
    .map((json, index) => ({ json: json.trim(), line: index + 1 }))
  // A title may stand above the data, and a code fence around it.
  const start = all.findIndex(({ json }) => /^[[{]/.test(json))
  if (start < 0) throw refusal(path, new FileError((t) => t.noJson))
  const lines = all.slice(start).filter(({ json }) => json && json !== '```')
  const isOnePerLine = /^\{.*\}$/s.test(lines[0]?.json ?? '')
  const text = lines.map(({ json }) => json).join('\n')

  return (isOnePerLine ? lines : [{ json: text, line: undefined }]).flatMap(({ json, line }) => {
    try {
      const value: unknown = JSON.parse(json)
      return Array.isArray(value) ? transcriptSchema.array().parse(value) : transcriptSchema.parse(value)
    } catch (cause) {
      throw refusal(path, cause, line)
    }
  })
}
