import type { Language } from '../../shared/vocabulary.ts'
import { calendarCues as enCalendar } from './en/calendar.ts'
import { reminderCues as enReminders } from './en/reminders.ts'
import { schedulingCues as en } from './en/scheduling.ts'
import { calendarCues as svCalendar } from './sv/calendar.ts'
import { reminderCues as svReminders } from './sv/reminders.ts'
import { schedulingCues as sv } from './sv/scheduling.ts'

export const schedulingCuesOf: Record<Language, typeof en> = { en, sv }
export const reminderCuesOf: Record<Language, typeof enReminders> = { en: enReminders, sv: svReminders }
export const calendarCuesOf: Record<Language, typeof enCalendar> = { en: enCalendar, sv: svCalendar }
