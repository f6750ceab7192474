import { formatDuration, intervalToDuration } from 'date-fns'
import { enGB } from 'date-fns/locale/en-GB'
import { sv } from 'date-fns/locale/sv'
import { capitalised } from '../../../shared/capitalised.ts'
import { dateTimeInWords, repeatInWords } from '../../../shared/dates.ts'
import { momentOf } from '../../../shared/local-time.ts'
import { reminderMessages } from '../../../shared/messages/tools/reminders.ts'
import type { Fields } from '../../../shared/things.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import type { Setting } from '../action.ts'

export function lengthInWords(seconds: number, language: Language): string {
  const duration = intervalToDuration({ start: 0, end: seconds * 1000 })
  return formatDuration(duration, { locale: { en: enGB, sv }[language] })
}

/** "Put the bins out, Thursday 11 March, 7:00 in the evening, every Thursday" */
export function labelOf({ text, at, repeat }: Fields<'reminders'>, setting: Setting): string {
  const parts = [capitalised(text), dateTimeInWords(at, setting), repeat && repeatInWords(repeat, setting.language)]
  return parts.filter(Boolean).join(', ')
}

export function labelWithTimeLeft(reminder: Fields<'reminders'>, setting: Setting): string {
  if (reminder.kind !== 'timer') return labelOf(reminder, setting)
  const seconds = Math.max(1, Math.round((momentOf(reminder.at) - setting.now) / 1000))
  return `${capitalised(reminder.text)}, ${reminderMessages[setting.language].left(lengthInWords(seconds, setting.language))}`
}
