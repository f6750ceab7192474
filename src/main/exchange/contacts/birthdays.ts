import { isValid, parse } from 'date-fns'
import { enUS } from 'date-fns/locale/en-US'
import { sv } from 'date-fns/locale/sv'
import { MAX_FIELD_LENGTH } from '../../../shared/limits.ts'
import { dateOf } from '../../../shared/local-time.ts'
import { birthdayTitles } from '../../../shared/messages/birthdays.ts'
import type { Fields } from '../../../shared/things.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { plain, wordsOf } from '../../language/text.ts'
import type { Birthday } from '../incoming.ts'
import type { Losses } from '../losses.ts'
import { writtenDate } from '../written-date.ts'

type Entry = Fields<'events'>

const WITH_MONTH_NAMES = ['d MMMM yyyy', 'MMMM d, yyyy', 'd-MMMM-yy', 'd-MMMM']
/** A year with no century is taken to be within 50 of this one, which has a 29 February. */
const USUAL_BIRTH = new Date(1972, 0)

/** A spreadsheet may have written the month by its name. */
function inFigures(written: string): string {
  if (!/\p{L}{3}/u.test(written)) return written
  const date = [enUS, sv]
    .flatMap((locale) => WITH_MONTH_NAMES.map((format) => parse(written, format, USUAL_BIRTH, { locale })))
    .find(isValid)
  return date ? dateOf(date) : written
}

/** One that could be either way round follows the file's other birthdays, if they show an order and agree on it. */
export function birthdaysOf(people: { name: string; written: string }[], losses: Losses): Birthday[] {
  const all = people
    .filter(({ written }) => written)
    .map((person) => ({ ...person, ...writtenDate(inFigures(person.written)) }))
  const [isDayFirst, other] = new Set(all.flatMap(({ isDayFirst }) => isDayFirst ?? []))
  const isOrderKnown = isDayFirst !== undefined && other === undefined
  return all.flatMap(({ name, written, readings = [] }) => {
    const date = readings.length > 1 && !isOrderKnown ? undefined : readings.at(isDayFirst ? 0 : -1)
    if (date) return { name, date }
    losses.remark((t) => t.unclearBirthday(name, written))
    return []
  })
}

/** Those that the diary lacks. It may have one in another year or language, or under a part of the name. */
export function unseenBirthdays(birthdays: Birthday[], diary: Entry[], language: Language): Entry[] {
  const keyOf = (date: string, title: string) => `${date.slice(5)} ${plain(title)}`
  const held = new Set(diary.filter(({ isYearly }) => isYearly).map(({ date, title }) => keyOf(date, title)))
  return birthdays.flatMap(({ name, date }) => {
    const title = birthdayTitles[language](name).slice(0, MAX_FIELD_LENGTH)
    const titles = [name, ...wordsOf(name)].flatMap((part) => Object.values(birthdayTitles).map((of) => of(part)))
    if ([title, name, ...titles].some((one) => held.has(keyOf(date, one)))) return []
    held.add(keyOf(date, title))
    return { title, date, time: null, isYearly: true, needsBooking: false }
  })
}
