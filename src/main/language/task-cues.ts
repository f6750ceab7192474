import type { Language } from '../../shared/vocabulary.ts'
import { taskCues as en } from './en/task-cues.ts'
import { taskCues as sv } from './sv/task-cues.ts'

/** Words about a task as a whole, whichever tool it is for. Matched against `plain` text. */
export interface TaskCues {
  /** A yes in so many words. Thanks alone is none: people also say it when they give up. */
  yes: RegExp
  opensWithYes: RegExp
  pleased: RegExp
  no: RegExp
  /** "Don't cancel it" is too knotted to act on. */
  negated: RegExp
  /** A question that no "yes" can answer. */
  openQuestion: RegExp
  /** Gives up the task, whatever was asked. */
  cancel: RegExp
  /** Wants something altered, without saying what. */
  alter: RegExp
  undo: RegExp
  /** Words that may stand around a yes or a no without adding anything. */
  padding: Set<string>
  /** "The first one", and so on. */
  places: RegExp[]
  /** What joins two requests. Matched against the text as written. */
  joint: RegExp
  /** Words that are unmistakably a request of their own. */
  request: RegExp
  /** "And again at five": the same kind of request once more. */
  again: RegExp
  /** "The evening before": a time that leans on the request before it. Matched against the text as written. */
  dayBefore: RegExp
  /** "An hour before", likewise. */
  lengthBefore: RegExp
  /** "In the evening" */
  during: (partOfDay: string) => string
  /** Names the subject of a request that had none. */
  about: (subject: string) => string
  /** Points back at what was just said. */
  pronoun: RegExp
}

export const TASK_CUES: Record<Language, TaskCues> = { en, sv }
