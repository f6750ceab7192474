import type { Thing } from '../../../shared/things.ts'
import { billCuesOf } from '../../language/bills.ts'
import { plain } from '../../language/text.ts'
import { picked, preferring } from '../choosing.ts'
import type { Scene } from '../tool.ts'
import type { Draft } from './draft.ts'
import { namedIn } from './payee.ts'
import { detailsIn } from './reading.ts'
import { type Bill, withStatus } from './wording.ts'

type Stored = Thing<'bills'>

/** Bills that she could not tell apart need no "which one?". The latest stands for them. */
function distinct(bills: Stored[], scene: Scene): Stored[] {
  return [...new Map(bills.map((bill) => [`${withStatus(bill, scene)} ${bill.reference ?? ''}`, bill])).values()]
}

function byFigures(bills: Stored[], text: string, scene: Scene): Stored[] {
  const { amount, due } = detailsIn(text, scene).details
  return preferring(
    preferring(bills, (bill) => bill.amount === amount),
    (bill) => bill.due === due,
  )
}

/** The bills that she points out by their figures alone: "the £32 one", "the one due on the 26th". */
export function describedIn(text: string, scene: Scene): Stored[] {
  const { amount, due, payee = '' } = detailsIn(text, scene).details
  if (billCuesOf[scene.language].usualPayee.test(plain(payee))) return []
  return scene.things.bills.all().filter((bill) => bill.amount === amount || bill.due === due)
}

/** The bills that a change or removal may mean, and whether her words named them. */
export function candidatesFor({ id, text, verb, details }: Draft, scene: Scene) {
  const all = scene.things.bills.all()
  if (id !== null) return { bills: all.filter((bill) => bill.id === id), isNamed: true }
  const describesIt = verb === 'remove' || details.markedPaidOn !== undefined
  const byPayee = namedIn(text, all, scene.language)
  const named = byPayee.length === 0 && describesIt ? describedIn(text, scene) : byPayee
  const wantsPaid = details.markedPaidOn === null
  const pool = named.length > 0 ? named : all
  const likely = verb === 'remove' ? pool : preferring(pool, (bill) => (bill.markedPaidOn !== null) === wantsPaid)
  const bills = distinct(describesIt ? byFigures(likely, text, scene) : likely, scene)
  return { bills, isNamed: named.length > 0 || detailsIn(text, scene).details.payee === undefined }
}

/** The bill that her answer to "which one?" picks. */
export function pickedBy(text: string, offered: Stored[], scene: Scene): Stored | undefined {
  const labels = offered.map((bill) => withStatus(bill, scene))
  const named = namedIn(text, offered, scene.language)
  const fitting = byFigures(named.length > 0 ? named : offered, text, scene)
  const isSettled = fitting.length === 1 && (named.length > 0 || offered.length > 1)
  return picked(text, offered, labels) ?? (isSettled ? fitting[0] : undefined)
}

/** Next month's bill from the same payee is no duplicate, even for the same amount. */
export function duplicateOf(fresh: Bill, scene: Scene): Stored | undefined {
  const all = scene.things.bills.all()
  const isSame = (old: Bill) =>
    old.due !== null && fresh.due !== null
      ? old.due === fresh.due
      : old.markedPaidOn === null && (old.amount === null || old.amount === fresh.amount)
  return (
    all.find(
      ({ reference, amount, due }) =>
        reference !== null && reference === fresh.reference && amount === fresh.amount && due === fresh.due,
    ) ?? namedIn(fresh.payee, all, scene.language).findLast(isSame)
  )
}
