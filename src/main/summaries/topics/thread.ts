import type { Theme } from '../../../shared/topics-view.ts'
import { isPrivate } from '../../beats/describe.ts'
import { cardIdOf, type Beat } from '../../storage/beats.ts'

/** The beats of a conversation that share a theme or, having none, a card. */
export interface Thread {
  theme: Theme | null
  beats: Beat[]
}

/** A lone question and its answer is not enough to start a topic. */
const BRIEF_MESSAGES = 2
/** What she chose to talk about says more about a conversation than the errands done along the way. */
const WEIGHTS = { regular: 2, function: 1, meta: 0.75, brief: 0.25 }

const lengthOf = (beats: Beat[]) => beats.reduce((sum, { startIndex, endIndex }) => sum + endIndex - startIndex + 1, 0)

function themeOf({ category, metadata }: Beat): Theme | null {
  return { regular: metadata.subject, function: 'tasks' as const, meta: 'help' as const }[category]
}

export const isBrief = ({ theme, beats }: Thread) => theme === null && lengthOf(beats) <= BRIEF_MESSAGES

/** What most of a conversation went to. Private beats count for nothing. */
export function mainThreadOf(beats: Beat[]): Thread {
  const shown = beats.filter((beat) => !isPrivate(beat))
  const threads = [...Map.groupBy(shown, (beat) => themeOf(beat) ?? beat.parentId ?? cardIdOf(beat))].map(
    ([key, own]) => {
      const thread = { theme: typeof key === 'string' ? key : null, beats: own }
      return { thread, weight: lengthOf(own) * WEIGHTS[isBrief(thread) ? 'brief' : (own[0] as Beat).category] }
    },
  )
  return threads.toSorted((first, second) => second.weight - first.weight)[0]?.thread ?? { theme: null, beats: [] }
}
