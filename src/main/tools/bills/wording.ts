import { dateInWords } from '../../../shared/dates.ts'
import { dateOf } from '../../../shared/local-time.ts'
import { billMessages } from '../../../shared/messages/tools/bills.ts'
import { moneyInWords } from '../../../shared/money.ts'
import type { Fields } from '../../../shared/things.ts'
import type { Setting } from '../action.ts'

export type Bill = Fields<'bills'>

export function isLate({ due, markedPaidOn }: Bill, now: number): boolean {
  return markedPaidOn === null && due !== null && due < dateOf(now)
}

/** "Electricity, £84.70, due Friday 26 March" */
export function billInWords({ payee, amount, currency, due }: Bill, setting: Setting): string {
  const money = amount === null ? null : moneyInWords(amount, currency, setting.language)
  const date = due && billMessages[setting.language].due(dateInWords(due, setting))
  return [payee, money, date].filter(Boolean).join(', ')
}

export function withStatus(bill: Bill, setting: Setting): string {
  const t = billMessages[setting.language]
  const unpaid = isLate(bill, setting.now) ? t.late : t.notPaid
  return `${billInWords(bill, setting)}. ${bill.markedPaidOn ? t.markedPaid(dateInWords(bill.markedPaidOn, setting)) : unpaid}`
}

export function inFull(bill: Bill, setting: Setting): string {
  const reference = bill.reference && billMessages[setting.language].reference(bill.reference)
  return [withStatus(bill, setting), reference].filter(Boolean).join('. ')
}

/** Currencies are never added to each other. */
export function totalInWords(bills: Bill[], { language }: Setting): string {
  const t = billMessages[language]
  const priced = bills.filter(({ amount }) => amount !== null)
  if (bills.length < 2 || priced.length === 0) return ''
  const totals = [...Map.groupBy(priced, ({ currency }) => currency)].map(([currency, group]) =>
    moneyInWords(
      group.reduce((sum, { amount }) => sum + (amount ?? 0), 0),
      currency,
      language,
    ),
  )
  return t.total(totals) + (priced.length < bills.length ? ` ${t.totalLeavesOut}` : '')
}
