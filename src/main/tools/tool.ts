import type { Kind } from '../../shared/things.ts'
import type { ToolName } from '../../shared/vocabulary.ts'
import type { Readable } from '../storage/things.ts'
import type { Verb } from '../understanding/verbs.ts'
import type { Action, Call, Setting } from './action.ts'

export interface Scene extends Setting {
  things: { [Of in Kind]: Readable<Of> }
}

/** A detail that a task needs, or a conflict between two versions of one. */
export interface Question {
  /** Names the detail, and is handed back to `amend` with her answer. */
  about: string
  text: string
  /** Up to three large buttons. Pressing one is the same as typing its words, so `amend` must understand each. */
  choices?: string[]
  /** Lines that she may tick. They are numbered from 1, and her answer holds the numbers. */
  ticks?: string[]
}

export interface HandOver {
  tool: ToolName
  /** In that tool's own shape. */
  draft: unknown
  /** Values that she has said yes to already. A proposal of exactly these is not put to her again. */
  agreedTo?: string[]
}

export type Step =
  /** Ends the task with nothing run: "I have no number for Derek." */
  | { say: string }
  | { ask: Question }
  /** `preface` comes first, such as the truth about what Linden cannot do. */
  | { call: Call; preface?: string }
  /** Ends the task by starting others. */
  | { handOver: HandOver[]; preface?: string }

/**
 * Turns her words into a call. All three functions are pure. The draft holds the details settled so far, and is stored
 * as JSON between her messages, with dates in full so that "tomorrow" keeps its day.
 */
export interface Tool<Draft = unknown> {
  actions: Action[]
  /** `verb` is a fitted guess, right about nine times in ten; plain words in the request should overrule it. */
  begin(request: { text: string; verb: Verb }, scene: Scene): Draft
  /**
   * Takes in her answer to the question `about` something, or, with `about` null, her correction to a proposal ("yes,
   * but at four"). Null if the words are neither, so that they are answered as a new message. A plain yes, no or
   * "never mind" to a proposal never comes here. Where any words would do as an answer, `isAside` says that they look
   * like a question or another request instead.
   */
  amend(draft: Draft, reply: { text: string; about: string | null; isAside: boolean }, scene: Scene): Draft | null
  next(draft: Draft, scene: Scene): Step
  /** Reads a short follow-up to a task that has just been done: "and eggs", "no, make it seven". Null if it is none. */
  follow?(done: Draft, text: string, scene: Scene): Draft | null
}
