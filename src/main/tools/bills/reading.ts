import { differenceInCalendarDays } from 'date-fns'
import { dateOf, momentOf } from '../../../shared/local-time.ts'
import { billCuesOf } from '../../language/bills.ts'
import { isQuestion } from '../../language/cues.ts'
import { plain } from '../../language/text.ts'
import { readAmount } from '../../understanding/numbers.ts'
import type { Verb } from '../../understanding/verbs.ts'
import type { Setting } from '../action.ts'
import { clausesOf } from '../scheduling/subject.ts'
import type { Scene } from '../tool.ts'
import { dueIn } from './due.ts'
import { asPayee, namedIn, payeeIn } from './payee.ts'
import { passesCheck, referenceIn } from './reference.ts'
import type { Bill } from './wording.ts'

/** A due date further than this from the saved one is more likely next month's bill. */
const SAME_BILL_DAYS = 14
const DENIED =
  /[ ,]+(?:and |och )?(?:not|inte|instead of|istället för|i stället för) (?:on )?(?:the |den )?[£$€]?\d+(?: \d{3})*\S*/giu

export interface Said {
  /** A detail that she did not give is left out. */
  details: Partial<Bill>
  /** The other day that she may have meant by the due date. */
  otherDue: string | null
  failsCheck: boolean
  repeats: boolean
}

export function detailsIn(text: string, setting: Setting): Said {
  const reference = referenceIn(text)
  const meant = (reference?.rest ?? text).replaceAll(DENIED, (denied, index: number, whole: string) =>
    /\d/.test(whole.slice(0, index)) ? ',' : denied,
  )
  const { due, otherDue, rest, repeats } = dueIn(meant, setting)
  const money = readAmount(rest, setting)
  const payee = payeeIn(meant, rest, setting.language)
  return {
    details: {
      ...(payee && { payee }),
      ...(money && { amount: money.amount, currency: money.currency }),
      ...(due && { due }),
      ...(reference && { reference: reference.reference }),
    },
    otherDue,
    failsCheck: reference !== null && reference.isOcr && !passesCheck(reference.reference),
    repeats,
  }
}

function newNameIn(text: string, { language }: Setting): string | null {
  const match = billCuesOf[language].renaming.exec(plain(text))
  const name = (match?.[1] ?? match?.[2])?.trim()
  if (!name) return null
  const start = text.toLowerCase().lastIndexOf(name)
  return asPayee(start < 0 ? name : text.slice(start, start + name.length), language)
}

/** What she wants changed in a bill. In "I paid the £84 yesterday" the figure and the day only describe the paying. */
export function changesIn(text: string, setting: Setting): Said {
  const cues = billCuesOf[setting.language]
  const words = plain(text)
  const said = detailsIn(text, setting)
  if (cues.notPaid.test(words)) return { ...said, details: { markedPaidOn: null }, otherDue: null }
  if (cues.paid.test(words) && !cues.change.test(words) && !cues.stillToPay.test(words)) {
    return { ...said, details: { markedPaidOn: dateOf(setting.now) }, otherDue: null }
  }
  return { ...said, details: withNewName(said.details, text, setting) }
}

/** In a correction, a name is the bill's old one unless she says that it is new. */
export function withNewName(details: Partial<Bill>, text: string, setting: Setting): Partial<Bill> {
  const changes = { ...details }
  delete changes.payee
  const payee = newNameIn(text, setting)
  return payee ? { ...changes, payee } : changes
}

export function verbIn(text: string, guess: Verb, scene: Scene): Verb {
  const { language } = scene
  const cues = billCuesOf[language]
  const words = plain(text)
  if (cues.pay.test(words)) return 'outside'
  const isAsking = guess === 'read' || isQuestion(text, language)
  if (cues.remove.test(words) && !cues.paid.test(words) && !(guess === 'read' && isQuestion(text, language)))
    return 'remove'
  if (cues.add.test(words) && guess !== 'change') return 'add'
  const asksIfPaid = clausesOf(text, language).some(
    (clause) => cues.askedIfPaid.test(plain(clause)) && (isAsking || isQuestion(clause, language)),
  )
  if (asksIfPaid && !cues.change.test(words)) return 'read'
  const saysPaid = cues.justPaid.test(words) && !cues.notPaid.test(words) && !isQuestion(text, language)
  if (saysPaid && guess !== 'remove') return 'change'
  return guess === 'add' ? verbForBareBill(text, scene) : guess
}

/** With no amount, "last day for the water" asks about the saved bill, and a day near its own corrects it. */
function verbForBareBill(text: string, scene: Scene): Verb {
  const { amount, due } = detailsIn(text, scene).details
  const unpaid = scene.things.bills.all().filter(({ markedPaidOn }) => markedPaidOn === null)
  const [saved] = namedIn(text, unpaid, scene.language)
  if (!saved || amount !== undefined || billCuesOf[scene.language].arrived.test(plain(text))) return 'add'
  if (!due || due === saved.due) return 'read'
  return saved.due && Math.abs(differenceInCalendarDays(momentOf(due), momentOf(saved.due))) <= SAME_BILL_DAYS
    ? 'change'
    : 'add'
}
