import type { Beat } from '../storage/beats.ts'

type Span = Pick<Beat, 'category' | 'beatStatus' | 'startIndex' | 'endIndex'>

export interface Separator<Of extends Span> {
  edge: 'start' | 'end'
  /** The message that it stands before. */
  position: number
  beat: Of
}

/** A start and an end for each task and help beat, in order. The last one's end waits until nothing in it is left hanging. */
export function separatorsOf<Of extends Span>(beats: Of[], messageCount: number): Separator<Of>[] {
  return beats
    .filter(({ category }) => category !== 'regular')
    .flatMap((beat) => {
      const start = { edge: 'start', position: beat.startIndex, beat } as const
      const end = { edge: 'end', position: beat.endIndex + 1, beat } as const
      return end.position === messageCount && beat.beatStatus === 'incomplete' ? [start] : [start, end]
    })
}
