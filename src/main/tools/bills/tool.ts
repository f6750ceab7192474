import { dateInWords } from '../../../shared/dates.ts'
import { billCuesOf } from '../../language/bills.ts'
import { plain, READ_LENGTH, wordsOf } from '../../language/text.ts'
import type { Verb } from '../../understanding/verbs.ts'
import type { Scene, Tool } from '../tool.ts'
import { addBill, changeBill, listBills, removeBills, showBills } from './actions.ts'
import { candidatesFor, pickedBy } from './choosing.ts'
import type { Draft } from './draft.ts'
import { namedIn, asPayee } from './payee.ts'
import { changesIn, detailsIn, type Said, verbIn, withNewName } from './reading.ts'
import { passesCheck } from './reference.ts'
import { nextStep } from './steps.ts'

/** Longer than this, an answer or follow-up is taken for a new message. */
const SHORT_REPLY = 6

function draftOf(text: string, verb: Verb, scene: Scene): Draft {
  const said = verb === 'change' ? changesIn(text, scene) : detailsIn(text, scene)
  return { ...said, verb, text, id: null, duplicate: null, hasReplied: false }
}

function merged(draft: Draft, { details, otherDue, failsCheck }: Said): Draft | null {
  if (Object.keys(details).length === 0) return null
  return {
    ...draft,
    details: { ...draft.details, ...details },
    otherDue: 'due' in details ? otherDue : draft.otherDue,
    failsCheck: 'reference' in details ? failsCheck : draft.failsCheck,
  }
}

function withPayee(draft: Draft, text: string, scene: Scene): Draft | null {
  const said = detailsIn(text, scene)
  const isOnlyName =
    Object.keys(said.details).every((detail) => detail === 'payee') && wordsOf(text).length <= SHORT_REPLY
  const name = text.trim().replace(billCuesOf[scene.language].leadIn, '').replace(/[.!]$/, '')
  const isUsable = isOnlyName && /\p{L}/u.test(name) && !billCuesOf[scene.language].unknown.test(plain(text))
  return merged(draft, isUsable ? { ...said, details: { payee: asPayee(name, scene.language) } } : said)
}

function answered(draft: Draft, text: string, about: string | null, isAside: boolean, scene: Scene): Draft | null {
  const cues = billCuesOf[scene.language]
  const words = plain(text)
  if (about === 'which') {
    const bill =
      pickedBy(text, candidatesFor(draft, scene).bills, scene) ??
      pickedBy(text, namedIn(text, scene.things.bills.all(), scene.language), scene)
    return bill ? { ...draft, id: bill.id } : null
  }
  if (about === 'duplicate') {
    const duplicate = (['keepBoth', 'replace', 'keepOld'] as const).find((answer) => cues[answer].test(words))
    if (duplicate && wordsOf(text).length <= SHORT_REPLY) return { ...draft, duplicate }
  }
  if (about === 'reference') {
    const reference = /\d[\d ]{1,40}\d/.exec(text)?.[0]
    if (reference) return { ...draft, details: { ...draft.details, reference }, failsCheck: !passesCheck(reference) }
    return cues.keepReference.test(words) ? { ...draft, failsCheck: false } : null
  }
  if (about === 'payee') return isAside ? null : withPayee(draft, text, scene)
  if (draft.verb === 'remove') return null
  const pressed = [draft.details.due, draft.otherDue].find((date) => date && plain(dateInWords(date, scene)) === words)
  if (pressed) return { ...draft, details: { ...draft.details, due: pressed }, otherDue: null }

  const said = draft.verb === 'change' ? changesIn(text, scene) : detailsIn(text, scene)
  const details = withNewName(said.details, text, scene)
  const isUnknown = (about === 'amount' || about === 'due') && !(about in details) && cues.unknown.test(words)
  if (isUnknown) return merged(draft, { ...said, details: { ...details, [about]: null } })
  // "Remind me at 4" has a number in it, but is no amount.
  if (isAside && wordsOf(text).length > 2 && !cues.aboutBill.test(words)) return null
  if (about !== 'due' || 'due' in details) return merged(draft, { ...said, details })
  // Asked when, a bare "26" is a day of the month.
  const day = detailsIn(cues.dayOfMonth(words), scene)
  return /^\d\d?$/.test(words) && 'due' in day.details ? merged(draft, day) : null
}

export const bills: Tool<Draft> = {
  actions: [addBill, changeBill, removeBills, showBills, listBills],

  begin(request, scene) {
    const text = request.text.slice(0, READ_LENGTH)
    return draftOf(text, verbIn(text, request.verb, scene), scene)
  },

  amend(draft, { text, about, isAside }, scene) {
    const next = answered(draft, text.slice(0, READ_LENGTH), about, isAside, scene)
    return next && { ...next, hasReplied: true }
  },

  next: nextStep,

  /** "And the water?" does the same for another bill, and "I have paid it" is about the one just shown or saved. */
  follow(done, text, scene) {
    const cues = billCuesOf[scene.language]
    const words = plain(text)
    if (wordsOf(text).length > SHORT_REPLY || done.verb === 'remove') return null
    const isNamed = namedIn(text, scene.things.bills.all(), scene.language).length > 0
    if (isNamed) {
      const isRepeatable = done.verb === 'read' || (done.verb === 'change' && done.details.markedPaidOn)
      const isBare = cues.andAlso.test(words) && !/\d/.test(words)
      return isRepeatable && isBare ? { ...done, text, id: null } : null
    }
    if (!cues.aboutIt.test(words)) return null
    const change = draftOf(text, 'change', scene)
    const subject = done.verb === 'change' ? done.text : (done.details.payee ?? done.text)
    return Object.keys(change.details).length > 0 ? { ...change, text: subject, id: done.id } : null
  },
}
