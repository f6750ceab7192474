import { capitalised } from '../../../shared/capitalised.ts'
import { repeatInWords } from '../../../shared/dates.ts'
import { dateOf } from '../../../shared/local-time.ts'
import { listName, SHOPPING } from '../../../shared/messages/tools/lists.ts'
import { CURRENCY_OF } from '../../../shared/money.ts'
import type { PageKind } from '../../../shared/things-view.ts'
import { repeatSchema, thingSchemas, type Fields, type Repeat } from '../../../shared/things.ts'
import type { ViewState } from '../../../shared/view-state.ts'
import { listsAmong } from '../lists-among.ts'
import type { Wording } from '../../../shared/describe-thing.ts'
import { amount, choice, date, futureDateTime, line, optional, time, type Input } from './inputs.ts'

const PLAIN_REPEATS = repeatSchema.shape.every.options.map((every): Repeat => ({ every, interval: 1, weekdays: [] }))
const CURRENCIES = thingSchemas.bills.shape.currency.unwrap().options

export interface Form<Of extends PageKind> {
  inputs: { [Name in keyof Fields<Of>]?: Input }
  /** What a new one has in the fields that are not asked about. */
  unasked?: Partial<Fields<Of>>
}

export type FormFor<Of extends PageKind> = (thing: Partial<Fields<Of>>, wording: Wording, view: ViewState) => Form<Of>

const optionalLine = (label: string, initial: string | null | undefined, wording: Wording) =>
  optional(line(label, initial ?? ''), wording)

export const FORMS: { [Of in PageKind]: FormFor<Of> } = {
  reminders({ text, at, repeat = null, kind = 'reminder' }, wording) {
    const t = wording.t.reminders
    return {
      inputs: {
        text: line(t.text, text),
        at: futureDateTime(t.at, at ?? dateOf(wording.now), wording),
        repeat: choice(t.repeat, [null, ...PLAIN_REPEATS], repeat, (option) =>
          option ? capitalised(repeatInWords(option, wording.language)) : t.once,
        ),
        kind: choice<typeof kind>(t.kind, ['reminder', 'checkIn'], kind, (option) => t.kinds[option]),
      },
    }
  },
  events(event, wording) {
    const t = wording.t.events
    const booking = choice(t.booking, [true, false], true, (isNeeded) => (isNeeded ? t.notBooked : t.booked))
    return {
      inputs: {
        title: line(t.title, event.title),
        date: date(t.date, event.date, wording),
        time: optional(time(t.time, event.time), wording),
        isYearly: choice(t.repeat, [false, true], event.isYearly, (isYearly) => (isYearly ? t.yearly : t.once)),
        ...(event.needsBooking && { needsBooking: booking }),
      },
      unasked: { needsBooking: false },
    }
  },
  items({ text, list = SHOPPING }, { t, language }, { things }) {
    const name = line(t.items.list, listName(list, language))
    function readList(written: string) {
      const isWritten = (one: string) => [one, listName(one, language)].some((known) => isSameName(known, written))
      return name.read(listsAmong(things.open.items ?? []).find(isWritten) ?? written.trim())
    }
    return { inputs: { text: line(t.items.text, text), list: { ...name, read: readList } }, unasked: { isDone: false } }
  },
  bills(bill, wording, { settings: { country } }) {
    const t = wording.t.bills
    const names = new Intl.DisplayNames(wording.language, { type: 'currency' })
    const currency = bill.currency ?? (country && CURRENCY_OF[country])
    return {
      inputs: {
        payee: line(t.payee, bill.payee),
        amount: optional(amount(t.amount, bill.amount, wording), wording),
        currency: choice(t.currency, CURRENCIES, currency, (code) =>
          code ? capitalised(names.of(code) ?? code) : t.noCurrency,
        ),
        due: optional(date(t.due, bill.due, wording), wording),
        reference: optionalLine(t.reference, bill.reference, wording),
      },
      unasked: { markedPaidOn: null },
    }
  },
  contacts({ name, relation, phone, email, address }, wording) {
    const t = wording.t.contacts
    return {
      inputs: {
        name: line(t.name, name),
        phone: optionalLine(t.phone, phone, wording),
        relation: optionalLine(t.relation, relation, wording),
        email: optionalLine(t.email, email, wording),
        address: optionalLine(t.address, address, wording),
      },
    }
  },
  notes: ({ text }, { t, now }) => ({
    inputs: { text: line(t.notes.text, text, 'lines') },
    unasked: { writtenOn: dateOf(now) },
  }),
  drafts({ to, email, body }, wording) {
    const t = wording.t.drafts
    return {
      inputs: { to: line(t.to, to), email: optionalLine(t.email, email, wording), body: line(t.body, body, 'lines') },
      unasked: { writtenOn: dateOf(wording.now) },
    }
  },
}

function isSameName(first: string, second: string): boolean {
  return first.trim().toLowerCase() === second.trim().toLowerCase()
}
