import { MAX_FIELD_LENGTH } from '../../shared/limits.ts'
import { fileRemarks, type FileRemarks, type LeftOut } from '../../shared/messages/file-remarks.ts'
import { worded, type Worded, type Wording } from '../../shared/worded.ts'

export type Losses = ReturnType<typeof createLosses>

/** Gathers what a reading leaves out or changes, to be said once each. */
export function createLosses() {
  const leftOut = new Map<string, Worded>()
  const remarks = new Map<string, Worded>()

  function add(to: Map<string, Worded>, wording: Wording<FileRemarks>): void {
    const words = worded(fileRemarks, wording)
    to.set(words.en, words)
  }

  const allLeftOut: Wording<FileRemarks> = (t, language) =>
    t.leftOut(Array.from(leftOut.values(), (words) => words[language]).join(', '))

  return {
    leaveOut: (what: LeftOut) => add(leftOut, (t) => t.details[what]),
    leaveOutColumn: (heading: string, number: number) => add(leftOut, (t) => heading || t.column(number)),
    remark: (wording: Wording<FileRemarks>) => add(remarks, wording),
    /** As much of the text as a saved thing can hold. */
    fitted(text: string): string {
      if (text.length <= MAX_FIELD_LENGTH) return text
      add(remarks, (t) => t.cut(text.slice(0, 30), MAX_FIELD_LENGTH))
      return text.slice(0, MAX_FIELD_LENGTH).toWellFormed().trim()
    },
    inWords: (): Worded[] => [...remarks.values(), ...(leftOut.size > 0 ? [worded(fileRemarks, allLeftOut)] : [])],
  }
}
