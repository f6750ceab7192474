import { localDate } from '../../shared/local-time.ts'

const YEAR_FIRST = /^(\d{4}|-)([./-])(\d\d?)\2(\d\d?)(?!\d)(.*)$/s
const UNDIVIDED = /^(\d{4}|--)()(\d\d)(\d\d)(?!\d)(.*)$/s
const YEAR_LAST = /^(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)(?!\d)(.*)$/s
/** Stands in where a year is missing or has no century. It has a 29 February. */
const ANY_YEAR = '2000'

export interface WrittenDate {
  /** The real dates that it could be. Of two, the one with the day first comes first. */
  readings: string[]
  /** Where the date itself shows which way round its writer puts them. */
  isDayFirst?: boolean
  hasYear: boolean
  /** What follows the date. */
  rest: string
}

/** The date in figures that a text begins with. Dots mean that the day comes before the month. */
export function writtenDate(text: string): WrittenDate | null {
  const yearFirst = YEAR_FIRST.exec(text) ?? UNDIVIDED.exec(text)
  const [, first = '', mark, second = '', third = '', rest = ''] = yearFirst ?? YEAR_LAST.exec(text) ?? []
  if (!first) return null
  const year = yearFirst ? first : third
  const hasYear = year.length === ANY_YEAR.length
  const dateOn = (month: string, day: string) =>
    localDate.safeParse([hasYear ? year : ANY_YEAR, month.padStart(2, '0'), day.padStart(2, '0')].join('-')).data
  if (yearFirst) return { readings: present(dateOn(second, third)), hasYear, rest }

  const [dayFirst, monthFirst] = [dateOn(second, first), mark === '.' ? undefined : dateOn(first, second)]
  const isDayFirst = Boolean(dayFirst) === Boolean(monthFirst) ? undefined : Boolean(dayFirst)
  return { readings: present(dayFirst, monthFirst), isDayFirst, hasYear, rest }
}

function present(...dates: (string | undefined)[]): string[] {
  return [...new Set(dates.filter((date) => date !== undefined))]
}
