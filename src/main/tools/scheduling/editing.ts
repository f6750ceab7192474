import { listed } from '../../../shared/listed.ts'
import { schedulingMessages } from '../../../shared/messages/tools/scheduling.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { schedulingCuesOf } from '../../language/scheduling.ts'
import type { Proposal, Receipt, Setting } from '../action.ts'
import type { Tool } from '../tool.ts'
import { chosen, selected, theOne, type Candidate, type Selection } from './picking.ts'
import { renamed } from './renaming.ts'
import { retimed } from './retiming.ts'
import { readCorrection, type Revision } from './revision.ts'
import { namesAThing } from './subject.ts'
import { answered, type Timing } from './timing.ts'

export type Reply = Parameters<Tool['amend']>[1]

export interface Change {
  verb: 'change'
  selection: Selection
  revision: Revision
  /** Null until she has answered or corrected something about the chosen thing. */
  entry: Entry | null
}

export interface Removal {
  verb: 'remove'
  selection: Selection
  /** She means every one selected, so there is no "which one?". */
  isAll: boolean
}

/** The name and timing that a thing will have. */
export interface Entry {
  name: string | null
  timing: Timing
}

export function withRevision<Edited extends Entry>(entry: Edited, revision: Revision, setting: Setting): Edited {
  const { swap } = revision
  const name = revision.name ?? (swap && entry.name ? renamed(entry.name, swap, setting) : entry.name)
  return { ...entry, name, timing: retimed(entry.timing, revision, setting) }
}

/** "No, make it seven", said of the thing that has just been saved. */
export function changeAfter(id: number | undefined, text: string, setting: Setting): Change | null {
  if (id === undefined || !schedulingCuesOf[setting.language].afterthought.test(text)) return null
  const revision = namesAThing(text, setting) ? null : readCorrection(text, setting)
  return revision && { verb: 'change', selection: { ids: [id], isFound: true }, revision, entry: null }
}

/** Takes in an answer about the day or time, or a correction to a proposal. */
export function corrected<Edited extends Entry>(
  entry: Edited,
  { text, about, isAside }: Reply,
  setting: Setting,
): Edited | null {
  if (isAside && namesAThing(text, setting)) return null
  if (about === null || about === 'changeTo') {
    const revision = readCorrection(text, setting)
    return revision && withRevision(entry, revision, setting)
  }
  const timing = answered(entry.timing, text, setting)
  return timing && { ...entry, timing }
}

/** She may name one that was not among the choices. */
export function reselected(
  selection: Selection,
  text: string,
  candidates: Candidate[],
  setting: Setting,
): Selection | null {
  return chosen(text, selected(selection, candidates), setting) ?? chosen(text, candidates, setting)
}

/** Empty until it is certain which she means. */
export function toRemove<Thing extends { id: number }>({ selection, isAll }: Removal, things: Thing[]): Thing[] {
  return isAll || theOne(selection, things) ? selected(selection, things) : []
}

export function amendRemoval(
  removal: Removal,
  { text, about }: Reply,
  candidates: Candidate[],
  setting: Setting,
): Removal | null {
  if (about === null) return null
  if (schedulingCuesOf[setting.language].everything.test(text)) return { ...removal, isAll: true }
  const selection = reselected(removal.selection, text, candidates, setting)
  return selection && { ...removal, selection, isAll: false }
}

export function changeProposal(question: string, old: string, changed: string, language: Language): Proposal {
  const t = schedulingMessages[language]
  return { question, details: [t.to(changed), t.from(old)], yes: t.change, no: t.leave }
}

export function removalProposal(question: string, labels: string[], language: Language): Proposal {
  const t = schedulingMessages[language]
  return { question, details: labels, yes: t.remove(labels.length), no: t.keep(labels.length) }
}

export function removalReceipt(names: string[], language: Language): Receipt {
  const t = schedulingMessages[language]
  return { text: t.removed(listed(names.map(t.quoted), language)), title: t.removedTitle(listed(names, language)) }
}
