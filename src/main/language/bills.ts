import type { Language } from '../../shared/vocabulary.ts'
import { billCues as en } from './en/bills.ts'
import { billCues as sv } from './sv/bills.ts'

/** Every pattern is matched against `plain` text. */
export interface BillCues {
  /** Words for the book, for paying and for commands, none of which names a payee. */
  bookWords: Set<string>
  /** The end of a compound that says only that it is a bill. */
  billEnding: RegExp
  /** What people commonly have bills for. */
  usualPayee: RegExp
  /** The words just before a payee, and just after one. */
  beforePayee: RegExp
  afterPayee: RegExp
  /** Other names for the same payee, with the one that they are compared by. */
  synonyms: [RegExp, string][]
  /** Captures the payee's right name in a correction. */
  renaming: RegExp
  add: RegExp
  remove: RegExp
  change: RegExp
  /** Asks Linden to pay. */
  pay: RegExp
  paid: RegExp
  /** Says so plainly that it overrules the guess at what she wants. */
  justPaid: RegExp
  arrived: RegExp
  notPaid: RegExp
  /** Speaks of paying as yet to come, so the bill must not be marked paid. */
  stillToPay: RegExp
  askedIfPaid: RegExp
  /** Asks for the paid ones, the late ones or all of them. */
  paidOnes: RegExp
  lateOnes: RegExp
  everyOne: RegExp
  /** A clause that says when it is due, in her own text. */
  dueClause: RegExp
  endOfMonth: RegExp
  /** Captures the number of days that she has to pay. */
  daysToPay: RegExp
  unknown: RegExp
  /** Answers to a bill that is already there. */
  keepBoth: RegExp
  replace: RegExp
  keepOld: RegExp
  keepReference: RegExp
  /** Shows that a reply is about the bill, though it looks like another request. */
  aboutBill: RegExp
  /** Follow-ups about another bill, and about the same one. */
  andAlso: RegExp
  aboutIt: RegExp
  /** What comes before the name in an answer, in her own text. */
  leadIn: RegExp
  dayOfMonth: (day: string) => string
}

export const billCuesOf: Record<Language, BillCues> = { en, sv }
