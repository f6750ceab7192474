import { subDays } from 'date-fns'
import { z } from 'zod'
import { dateInWords } from '../../../shared/dates.ts'
import { dateOf, dateTimeOf, localDate, momentOf } from '../../../shared/local-time.ts'
import { billMessages } from '../../../shared/messages/tools/bills.ts'
import { thingSchemas } from '../../../shared/things.ts'
import { defineAction, type Receipt, type Setting } from '../action.ts'
import { reminderOffer } from '../reminders/offer.ts'
import { type Bill, billInWords, inFull, isLate, totalInWords, withStatus } from './wording.ts'

/** Three days let a payment reach its payee. Nearer the date, the first of these that is still to come is offered. */
const DAYS_BEFOREHAND = [3, 1, 0]
const REMINDER_TIME = '10:00'

const bill = thingSchemas.bills
const stored = z.object({ id: z.int(), bill })
const writing = { category: 'transaction', access: { bills: 'write' } } as const

function offerFor(saved: Bill, setting: Setting): Receipt['offer'] {
  const { due, markedPaidOn } = saved
  if (due === null || markedPaidOn !== null) return undefined
  const when = DAYS_BEFOREHAND.map((days) => `${dateOf(subDays(momentOf(due), days))}T${REMINDER_TIME}`).find(
    (each) => each > dateTimeOf(setting.now),
  )
  return when ? reminderOffer(billMessages[setting.language].reminder(billInWords(saved, setting)), when) : undefined
}

export const addBill = defineAction({
  ...writing,
  name: 'bills.add',
  input: bill,
  propose(input, setting) {
    const t = billMessages[setting.language]
    const reference = input.reference ? [t.reference(input.reference)] : []
    return { ...t.proposeAdd, details: [withStatus(input, setting), ...reference] }
  },
  run(input, { bills }) {
    bills.add(input)
    return input
  },
  receipt: (saved, setting) => ({
    text: billMessages[setting.language].added(inFull(saved, setting)),
    title: withStatus(saved, setting),
    offer: offerFor(saved, setting),
  }),
})

export const changeBill = defineAction({
  ...writing,
  name: 'bills.change',
  input: stored.extend({ changes: bill.partial() }),
  propose({ bill: old, changes }, setting) {
    const t = billMessages[setting.language]
    if (changes.markedPaidOn && Object.keys(changes).length === 1) {
      return { ...t.proposePaid, details: [billInWords(old, setting)] }
    }
    return { ...t.proposeChange, details: [inFull({ ...old, ...changes }, setting), t.before(inFull(old, setting))] }
  },
  run({ id, bill: old, changes }, { bills }) {
    const current = bills.get(id) ?? old
    bills.change(id, changes)
    return { saved: { ...current, ...changes }, hasMoved: changes.due !== undefined && changes.due !== current.due }
  },
  receipt: ({ saved, hasMoved }, setting) => ({
    text: billMessages[setting.language].changed(inFull(saved, setting)),
    title: withStatus(saved, setting),
    offer: hasMoved ? offerFor(saved, setting) : undefined,
  }),
})

export const removeBills = defineAction({
  ...writing,
  name: 'bills.remove',
  input: z.array(stored).min(1),
  propose: (input, setting) => ({
    ...billMessages[setting.language].proposeRemove,
    details: input.map((each) => withStatus(each.bill, setting)),
  }),
  run(input, { bills }) {
    for (const { id } of input) bills.remove(id)
    return input.map((each) => each.bill.payee)
  },
  receipt(payees, { language }) {
    const title = billMessages[language].removed(payees.join(', '))
    return { text: `${title}.`, title }
  },
})

export const showBills = defineAction({
  name: 'bills.show',
  category: 'search',
  input: z.object({ ids: z.array(z.int()), isAboutPaying: z.boolean() }),
  access: { bills: 'read' },
  run: ({ ids, isAboutPaying }, { bills }) => ({ found: ids.flatMap((id) => bills.get(id) ?? []), isAboutPaying }),
  receipt({ found, isAboutPaying }, setting) {
    const t = billMessages[setting.language]
    const [first] = found
    const lines = first ? found.map((each) => `${inFull(each, setting)}.`) : [t.noSuchBill]
    return {
      text: [...lines, ...(isAboutPaying ? [t.noBank] : [])].join('\n'),
      title: first ? withStatus(first, setting) : t.title,
    }
  },
})

export const listBills = defineAction({
  name: 'bills.list',
  category: 'search',
  input: z.object({
    which: z.enum(['unpaid', 'late', 'paid']),
    until: localDate.nullable(),
  }),
  access: { bills: 'read' },
  run({ which, until }, { bills }, { now }) {
    const isWanted = (each: Bill) =>
      (until === null || each.due === null || each.due <= until) &&
      (which === 'late' ? isLate(each, now) : (each.markedPaidOn !== null) === (which === 'paid'))
    const byDate = (first: Bill, second: Bill) => (first.due ?? '9').localeCompare(second.due ?? '9')
    return { which, until, found: bills.all().filter(isWanted).sort(byDate) }
  },
  receipt({ which, until, found }, setting) {
    const t = billMessages[setting.language]
    const period = until ? t.until(dateInWords(until, setting)) : ''
    const line = (each: Bill) =>
      (which === 'paid' || isLate(each, setting.now) ? withStatus : billInWords)(each, setting)
    const lines =
      found.length === 0
        ? [`${t.none[which]}${period}.`]
        : [`${t.heading[which]}${period}:`, ...found.map((each) => `${line(each)}.`), totalInWords(found, setting)]
    return { text: [...lines, which === 'paid' && t.noBank].filter(Boolean).join('\n'), title: t.title }
  },
})
