import { dateInWords } from '../../../shared/dates.ts'
import { dateOf } from '../../../shared/local-time.ts'
import { billMessages } from '../../../shared/messages/tools/bills.ts'
import type { Thing } from '../../../shared/things.ts'
import { billCuesOf } from '../../language/bills.ts'
import { plain } from '../../language/text.ts'
import { MOST_CHOICES } from '../choosing.ts'
import { prefaced } from '../prefaced.ts'
import type { Scene, Step } from '../tool.ts'
import { addBill, changeBill, listBills, removeBills, showBills } from './actions.ts'
import { candidatesFor, describedIn, duplicateOf } from './choosing.ts'
import type { Draft } from './draft.ts'
import { lastDayAsked } from './due.ts'
import { namedIn } from './payee.ts'
import { type Bill, billInWords, withStatus } from './wording.ts'

const MOST_SHOWN = 4

function asStored({ id, ...bill }: Thing<'bills'>) {
  return { id, bill }
}

/** A question about a detail that she gave, but that may be wrong. */
function doubt({ details: { payee, due, reference }, otherDue, failsCheck }: Draft, scene: Scene): Step | null {
  const t = billMessages[scene.language]
  if (due && otherDue) {
    const choices = [due, otherDue].map((date) => dateInWords(date, scene))
    return { ask: { about: 'due', text: payee ? t.askDue(payee) : t.askDate, choices } }
  }
  if (!failsCheck || !reference) return null
  return { ask: { about: 'reference', text: t.askReference(reference), choices: [t.keepReference] } }
}

function adding(draft: Draft, scene: Scene): Step {
  const t = billMessages[scene.language]
  const { payee, amount, due, currency = null, reference = null, markedPaidOn = null } = draft.details
  if (payee === undefined) return { ask: { about: 'payee', text: t.askPayee } }
  if (amount === undefined) return { ask: { about: 'amount', text: t.askAmount(payee), choices: [t.unknown] } }
  if (due === undefined) return { ask: { about: 'due', text: t.askDue(payee), choices: [t.unknown] } }
  const question = doubt(draft, scene)
  if (question) return question

  const bill: Bill = { payee, amount, currency, due, reference, markedPaidOn }
  const old = duplicateOf(bill, scene)
  if (!old || draft.duplicate === 'keepBoth')
    return { call: addBill.with(bill), ...(draft.repeats && { preface: t.onlyNext }) }
  if (draft.duplicate === 'keepOld') return { say: t.keptOld }
  if (draft.duplicate === 'replace') {
    const changes = { ...bill, reference: reference ?? old.reference, markedPaidOn: old.markedPaidOn }
    return { call: changeBill.with({ ...asStored(old), changes }) }
  }
  const text = t.askDuplicate(withStatus(old, scene), billInWords(bill, scene))
  return { ask: { about: 'duplicate', text, choices: t.duplicateChoices } }
}

function reading({ text, details }: Draft, scene: Scene): Step {
  const cues = billCuesOf[scene.language]
  const words = plain(text)
  const byPayee = namedIn(text, scene.things.bills.all(), scene.language)
  const named = byPayee.length === 0 && details.amount && !details.due ? describedIn(text, scene) : byPayee
  const isAboutPaying = cues.paid.test(words) || cues.askedIfPaid.test(words)
  const asksForAll = cues.everyOne.test(words) || cues.paidOnes.test(words) || cues.lateOnes.test(words)
  const namesAnother = details.payee !== undefined && (!asksForAll || cues.usualPayee.test(plain(details.payee)))
  if (named.length > 0 || namesAnother) {
    return {
      call: showBills.with({
        ids: named
          .map(({ id }) => id)
          .slice(-MOST_SHOWN)
          .reverse(),
        isAboutPaying,
      }),
    }
  }
  const which = cues.paidOnes.test(words) ? 'paid' : cues.lateOnes.test(words) ? 'late' : 'unpaid'
  const until = lastDayAsked(text, scene)
  const isToCome = which === 'unpaid' && until !== null && until >= dateOf(scene.now)
  const call = listBills.with({ which, until: isToCome ? until : null })
  return cues.askedIfPaid.test(words) && which !== 'paid'
    ? { call, preface: billMessages[scene.language].noBank }
    : { call }
}

function changingOrRemoving(draft: Draft, scene: Scene): Step {
  const t = billMessages[scene.language]
  const all = scene.things.bills.all()
  if (all.length === 0) return { say: t.noBills }
  const paid = all.filter(({ markedPaidOn }) => markedPaidOn !== null)
  if (draft.verb === 'remove' && paid.length > 0 && billCuesOf[scene.language].paidOnes.test(plain(draft.text))) {
    return { call: removeBills.with(paid.map(asStored)) }
  }

  const { bills, isNamed } = candidatesFor(draft, scene)
  const [bill, other] = bills
  if (!bill) return { say: t.noSuchBill }
  if (other || !isNamed) {
    const choices = bills.slice(0, MOST_CHOICES).map((each) => withStatus(each, scene))
    return { ask: { about: 'which', text: isNamed ? t.askWhich : `${t.noSuchBill} ${t.askWhich}`, choices } }
  }
  if (draft.verb === 'remove') return { call: removeBills.with([asStored(bill)]) }

  const changes = draft.details
  const isAlreadySo = changes.markedPaidOn !== undefined && !changes.markedPaidOn === !bill.markedPaidOn
  if (isAlreadySo && Object.keys(changes).length === 1) return { say: `${withStatus(bill, scene)}.` }
  if (Object.keys(changes).length === 0) {
    return { ask: { about: 'change', text: t.askChange(billInWords(bill, scene)), choices: [t.itIsPaid] } }
  }
  // A new amount is in the bill's own currency, unless it had none.
  const kept = changes.amount !== undefined && bill.currency !== null ? { currency: bill.currency } : {}
  return doubt(draft, scene) ?? { call: changeBill.with({ ...asStored(bill), changes: { ...changes, ...kept } }) }
}

/** Linden cannot pay. It shows the bill if it has it, and otherwise offers to write it down. */
function paying(draft: Draft, scene: Scene): Step {
  const t = billMessages[scene.language]
  if (draft.hasReplied) return adding(draft, scene)
  const { amount, payee } = draft.details
  const unpaid = scene.things.bills.all().filter(({ markedPaidOn }) => markedPaidOn === null)
  const ids = namedIn(draft.text, unpaid, scene.language)
    .filter((bill) => amount === undefined || amount === bill.amount)
    .map(({ id }) => id)
  if (ids.length > 0) return { call: showBills.with({ ids, isAboutPaying: false }), preface: t.cannotPay }
  if (payee === undefined && unpaid.length > 0 && billCuesOf[scene.language].everyOne.test(plain(draft.text))) {
    return { call: listBills.with({ which: 'unpaid', until: null }), preface: t.cannotPay }
  }
  return prefaced(adding(draft, scene), `${t.cannotPay} ${t.canWriteDown}`)
}

const STEPS = { add: adding, read: reading, change: changingOrRemoving, remove: changingOrRemoving, outside: paying }

export function nextStep(draft: Draft, scene: Scene): Step {
  return STEPS[draft.verb](draft, scene)
}
