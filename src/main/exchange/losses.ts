import { MAX_FIELD_LENGTH } from '../../shared/limits.ts'

export type Losses = ReturnType<typeof createLosses>

/** Gathers what a reading leaves out or changes, to be said once each. */
export function createLosses() {
  const leftOut = new Set<string>()
  const remarks = new Set<string>()
  return {
    leaveOut: (what: string) => void leftOut.add(what),
    remark: (sentence: string) => void remarks.add(sentence),
    /** As much of the text as a saved thing can hold. */
    fitted(text: string): string {
      if (text.length <= MAX_FIELD_LENGTH) return text
      remarks.add(`"${text.slice(0, 30)}…" was cut to ${MAX_FIELD_LENGTH} characters.`)
      return text.slice(0, MAX_FIELD_LENGTH).toWellFormed().trim()
    },
    inWords: () => [...remarks, ...(leftOut.size > 0 ? [`Left out: ${[...leftOut].join(', ')}.`] : [])],
  }
}
