import type { Language, ScamSign } from '../../shared/vocabulary.ts'
import { letterCues as en } from './en/letter-cues.ts'
import { letterCues as sv } from './sv/letter-cues.ts'

export interface LetterCues {
  signs: Record<ScamSign, RegExp>
  /** "We will never ask for your PIN" is no sign. */
  reassurance: RegExp
  /** Matched against the text as written. The first group is who it says it is from. */
  senders: RegExp[]
  request: RegExp
  /** Sentences that hold the details of each kind. */
  bill: RegExp
  appointment: RegExp
  telephone: RegExp
  /** Her two choices for a letter. */
  keep: RegExp
  pick: RegExp
  /** Typed in place of ticks. */
  all: RegExp
  except: RegExp
  /** Her own words around what she has pasted. */
  herQuestion: RegExp
}

export const LETTER_CUES: Record<Language, LetterCues> = { en, sv }
