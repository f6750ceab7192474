import type { Verb } from '../../understanding/verbs.ts'
import type { Said } from './reading.ts'

export interface Draft extends Said {
  verb: Verb
  /** Her request, which is matched afresh against the bills each time, since they may have changed. */
  text: string
  /** The bill that she picked when asked which. */
  id: number | null
  /** Her answer when the bill seemed to be there already. */
  duplicate: 'keepOld' | 'replace' | 'keepBoth' | null
  /** She has answered once, so she has already been told that Linden cannot pay. */
  hasReplied: boolean
}
