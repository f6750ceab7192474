import { subDays, subSeconds } from 'date-fns'
import { repeatInWords } from '../../shared/dates.ts'
import { dateOf, dateTimeOf, momentOf } from '../../shared/local-time.ts'
import { calendarCuesOf, reminderCuesOf } from '../language/scheduling.ts'
import { TASK_CUES } from '../language/task-cues.ts'
import { trimmed } from '../language/verbatim.ts'
import { lengthIn } from '../tools/scheduling/revision.ts'
import { subjectOf } from '../tools/scheduling/subject.ts'
import { firstMoment } from './when/moment.ts'
import { readWhen } from './when/read-when.ts'
import type { Reference } from './when/when.ts'

function withSubject(text: string, subject: string | null, reference: Reference): string {
  const hasOwn = subjectOf(text, reminderCuesOf[reference.language].request, reference) !== null
  return hasOwn || subject === null ? text : `${trimmed(text)} ${TASK_CUES[reference.language].about(subject)}`
}

/** Spells out "the evening before" or "an hour before" from the request that it leans on, and lends it that subject. */
export function beforehand(text: string, earlier: string, reference: Reference): string {
  const when = readWhen(earlier, reference)
  const start = firstMoment(when, reference.now) ?? when.date
  if (start === null) return text
  const { dayBefore, lengthBefore, during } = TASK_CUES[reference.language]
  const dated = text
    .replace(dayBefore, (_, part?: string) => `${dateOf(subDays(momentOf(start), 1))} ${part ? during(part) : ''}`)
    .replace(lengthBefore, (words) => {
      const length = lengthIn(words, reference)
      if (!length) return words
      const moment = subSeconds(subDays(momentOf(start), length.days), length.seconds)
      return length.days > 0 || when.time === null ? dateOf(moment) : dateTimeOf(moment).replace('T', ' ')
    })
  return withSubject(dated, subjectOf(earlier, calendarCuesOf[reference.language].request, reference), reference)
}

/** "Again at six" is the same reminder, on the same days unless she names another. */
export function repeated(text: string, earlier: string, reference: Reference): string {
  const { language } = reference
  const { date, repeat } = readWhen(earlier, reference)
  const own = readWhen(text, reference)
  const days = repeat ? repeatInWords(repeat, language) : date
  const time = text.replace(TASK_CUES[language].again, '')
  const dated = days === null || (own.date ?? own.duration) !== null ? time : `${days} ${time}`
  return withSubject(dated, subjectOf(earlier, reminderCuesOf[language].request, reference), reference)
}
