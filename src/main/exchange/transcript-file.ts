import { FileError, refusal } from './problems.ts'
import { textIn } from './small-file.ts'
import { transcriptSchema, type Transcript } from './transcript.ts'

export const MAX_TRANSCRIPT_MEGABYTES = 100

/** A file holds one transcript, a list of them, or one on each line. What this throws names the file and the place. */
export function readTranscripts(path: string): Transcript[] {
  const all = linesIn(path).map((json, index) => ({ json: json.trim(), line: index + 1 }))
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

function linesIn(path: string): string[] {
  try {
    return textIn(path, MAX_TRANSCRIPT_MEGABYTES).split('\n')
  } catch (cause) {
    throw refusal(path, cause)
  }
}
