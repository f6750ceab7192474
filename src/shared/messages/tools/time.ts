import type { Repeat } from '../../things.ts'
import type { Language } from '../../vocabulary.ts'

type Period = Repeat['every']

const en = {
  dateAndTime: (date: string, time: string) => `${date}, ${time}`,
  every: (period: Period, interval: number): string =>
    interval > 2 ? `every ${interval} ${period}s` : `every ${interval === 2 ? 'other ' : ''}${period}`,
  everyWeekday: 'every weekday',
  everyNamedDay: (days: string) => `every ${days}`,
  onDays: (repeat: string, days: string) => `${repeat} on ${days}`,
}

const SWEDISH_PERIODS = { day: 'dag', week: 'vecka', month: 'månad', year: 'år' }

const sv: typeof en = {
  dateAndTime: (date, time) => `${date} ${time.replace('klockan', 'kl.')}`,
  every: (period, interval) => {
    const name = SWEDISH_PERIODS[period]
    if (interval === 1) return `varje ${name}`
    if (interval === 2) return `${period === 'year' ? 'vartannat' : 'varannan'} ${name}`
    const ending = new Intl.PluralRules('sv', { type: 'ordinal' }).select(interval) === 'one' ? 'a' : 'e'
    return `${period === 'year' ? 'vart' : 'var'} ${interval}:${ending} ${name}`
  },
  everyWeekday: 'varje vardag',
  everyNamedDay: (days) => `varje ${days}`,
  onDays: (repeat, days) => `${repeat} på ${days}`,
}

export const timeMessages: Record<Language, typeof en> = { en, sv }
