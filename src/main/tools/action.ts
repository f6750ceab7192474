import type { z } from 'zod'
import type { Fields, Kind } from '../../shared/things.ts'
import type { Country, Language, ToolName } from '../../shared/vocabulary.ts'
import type { Readable } from '../storage/things.ts'

export type ToolCategory =
  'search' | 'transaction' | 'scheduling' | 'generation' | 'analysis' | 'communication' | 'system'

export interface Setting {
  now: number
  /** The language of her request, which Linden answers in. */
  language: Language
  country: Country | null
}

/** Writes are held back and stored together when the action has succeeded, so reads do not see them. */
export interface Writable<Of extends Kind> extends Readable<Of> {
  add: (fields: Fields<Of>) => void
  /** Throws if it is no longer there. */
  change: (id: number, changes: Partial<Fields<Of>>) => void
  remove: (id: number) => void
}

export type Access = Partial<Record<Kind, 'read' | 'write'>>

/** All that an action is handed: the kinds of thing that it declared, and nothing else. */
export type Capabilities<Declared extends Access> = {
  [Of in keyof Declared & Kind]: Declared[Of] extends 'write' ? Writable<Of> : Readable<Of>
}

export interface Run extends Setting {
  /** The same for every attempt at one call. */
  idempotencyKey: string
  signal: AbortSignal
}

/** What she is asked to say yes to: the exact values, and buttons that name the result. */
export interface Proposal {
  question: string
  /** The first line is shown large. */
  details: string[]
  yes: string
  no: string
}

export interface Receipt {
  text: string
  /** For the card: "Electricity, £84.70. Not paid yet". */
  title: string
  /** A further task to put to her, such as a reminder beforehand. The draft is in that tool's shape. */
  offer?: { tool: ToolName; draft: unknown }
}

export interface Action<Input = unknown, Declared extends Access = Access, Result = unknown> {
  /** "lists.add" */
  name: `${string}.${string}`
  category: ToolCategory
  input: z.ZodType<Input>
  access: Declared
  /** With a proposal it needs her yes first. Without, it runs at once, and what it wrote can be undone. */
  propose?(input: Input, setting: Setting): Proposal
  /** The result is stored as JSON. */
  run(input: Input, capabilities: Capabilities<Declared>, run: Run): Result | Promise<Result>
  /** Made only after the result, and whatever was written, has been stored. */
  receipt(result: Result, setting: Setting): Receipt
}

export function defineAction<Input, const Declared extends Access, Result>(action: Action<Input, Declared, Result>) {
  return { ...action, with: (input: Input): Call => ({ action: action.name, input }) }
}

export interface Call {
  action: string
  input: unknown
}
