import { localDate, localTime, momentOf } from '../../../shared/local-time.ts'
import type { ThingMessages } from '../../../shared/messages/things.ts'
import { moneyInWords } from '../../../shared/money.ts'
import type { Wording } from '../../../shared/describe-thing.ts'

export type Problem = keyof ThingMessages['form']['problems']

/** Stands in a date or a time for a part that she has not chosen: "2027-?-?". */
export const UNSET = '?'
const NO_TIME = `${UNSET}:${UNSET}`

/** One question of a form. What she has entered is held as text until she saves. */
export interface Input {
  label: string
  control: 'line' | 'lines' | 'date' | 'time' | 'dateTime' | { options: string[] }
  initial: string
  read: (text: string) => { value: unknown } | { problem: Problem }
}

export function line(label: string, initial = '', control: 'line' | 'lines' = 'line'): Input {
  return { label, control, initial, read: (text) => (text.trim() ? { value: text } : { problem: 'empty' }) }
}

export function date(label: string, initial: string | null | undefined, { now }: Wording): Input {
  return {
    label,
    control: 'date',
    initial: initial ?? `${new Date(now).getFullYear()}-${UNSET}-${UNSET}`,
    read: (text) => (localDate.safeParse(text).success ? { value: text } : { problem: 'date' }),
  }
}

export function time(label: string, initial: string | null | undefined): Input {
  return {
    label,
    control: 'time',
    initial: initial ?? NO_TIME,
    read: (text) => (localTime.safeParse(text).success ? { value: text } : { problem: 'time' }),
  }
}

export function futureDateTime(label: string, initial: string, { now }: Wording): Input {
  return {
    label,
    control: 'dateTime',
    initial: initial.includes('T') ? initial : `${initial}T${NO_TIME}`,
    read(text) {
      if (!localDate.safeParse(text.split('T')[0]).success) return { problem: 'date' }
      if (text.includes(UNSET)) return { problem: 'time' }
      return momentOf(text) > now ? { value: text } : { problem: 'past' }
    },
  }
}

/** In minor units. Only figures that can be read in one way are taken: "1,250" is refused in Swedish. */
export function amount(label: string, initial: number | null | undefined, { language }: Wording): Input {
  return {
    label,
    control: 'line',
    initial: typeof initial === 'number' ? moneyInWords(initial, null, language) : '',
    read(text) {
      const ungrouped = text.replaceAll(language === 'en' ? /[\s,](?=\d{3}\b)/g : /\s(?=\d{3}\b)/g, '').trim()
      const [, whole, fraction = ''] = /^(\d{1,9})(?:[.,](\d\d?))?$/.exec(ungrouped) ?? []
      return whole ? { value: Number(whole + fraction.padEnd(2, '0')) } : { problem: 'amount' }
    },
  }
}

export function choice<Value>(label: string, values: Value[], initial: Value, nameOf: (value: Value) => string): Input {
  const byName = new Map([...values, initial].map((value) => [nameOf(value), value]))
  return {
    label,
    control: { options: [...byName.keys()] },
    initial: nameOf(initial),
    read: (name) => ({ value: byName.get(name) }),
  }
}

export function optional(input: Input, { t }: Wording): Input {
  const isEmpty = (text: string) => text.trim() === '' || text === NO_TIME || text.endsWith(`-${UNSET}-${UNSET}`)
  return {
    ...input,
    label: `${input.label} ${t.form.optional}`,
    read: (text) => (isEmpty(text) ? { value: null } : input.read(text)),
  }
}
