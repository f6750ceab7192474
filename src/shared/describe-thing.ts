import { capitalised } from './capitalised.ts'
import { dateInWords, dateTimeInWords, repeatInWords } from './dates.ts'
import { dateOf } from './local-time.ts'
import { thingMessages, type ThingMessages } from './messages/things.ts'
import { moneyInWords } from './money.ts'
import { nextDateOf } from './recurrence.ts'
import type { PageKind } from './things-view.ts'
import type { Thing } from './things.ts'
import type { Language } from './vocabulary.ts'

/** All that is needed to put one of her things into words. */
export interface Wording {
  t: ThingMessages
  language: Language
  now: number
}

/** One of her things in words, the same on the screen and on paper. Empty parts are left out. */
export interface Description {
  title: string
  /** To be read while dialling, so it is set large. */
  phone?: string | null
  details?: (string | false | null)[]
  body?: string
  /** What is still hers to do. */
  outstanding?: string | false
  settled?: string | false | null
}

/** "Added by Karin", wherever something that a helper put in is listed. */
export function addedByLine({ addedBy }: { addedBy?: string }, { language }: { language: Language }): string | null {
  return addedBy ? thingMessages[language].addedBy(addedBy) : null
}

const DESCRIPTIONS: { [Of in PageKind]: (thing: Thing<Of>, wording: Wording) => Description } = {
  reminders: ({ text, kind, at, repeat }, wording) => ({
    title: capitalised(text),
    details: [
      capitalised(dateTimeInWords(at, wording)),
      repeat && capitalised(repeatInWords(repeat, wording.language)),
      kind === 'checkIn' && wording.t.reminders.asks,
      kind === 'timer' && wording.t.reminders.kinds.timer,
    ],
  }),
  events(event, wording) {
    const date = nextDateOf(event, dateOf(wording.now))
    const when = event.time ? dateTimeInWords(`${date}T${event.time}`, wording) : dateInWords(date, wording)
    return {
      title: capitalised(event.title),
      details: [capitalised(when), event.isYearly && wording.t.events.yearly, addedByLine(event, wording)],
      outstanding: event.needsBooking && wording.t.events.notBooked,
    }
  },
  items: ({ text, isDone }, { t }) => ({ title: capitalised(text), settled: isDone && t.items.ticked }),
  bills({ payee, amount, currency, due, reference, markedPaidOn }, wording) {
    const t = wording.t.bills
    return {
      title: capitalised(payee) + (amount === null ? '' : `, ${moneyInWords(amount, currency, wording.language)}`),
      details: [
        due && (due < dateOf(wording.now) ? t.wasDue : t.dueOn)(dateInWords(due, wording)),
        reference && t.referenceIs(reference),
      ],
      outstanding: !markedPaidOn && t.notPaid,
      settled: markedPaidOn && t.markedPaid(dateInWords(markedPaidOn, wording)),
    }
  },
  contacts: ({ name, relation, phone, email, address, addedBy }, wording) => ({
    title: relation ? `${name} (${relation})` : name,
    phone,
    details: [email, address, addedByLine({ addedBy }, wording)],
  }),
  notes: ({ text, writtenOn }, wording) => ({ title: capitalised(dateInWords(writtenOn, wording)), body: text }),
  drafts: ({ to, email, body }, { t }) => ({
    title: t.drafts.title(to),
    details: [email],
    body,
    outstanding: t.drafts.notSent,
  }),
}

export function describe<Of extends PageKind>(kind: Of, thing: Thing<Of>, wording: Wording): Description {
  return DESCRIPTIONS[kind](thing, wording)
}
