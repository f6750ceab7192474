import type { Language } from '../../vocabulary.ts'

const counted = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`

const en = {
  time: (time: string) => `It is ${time}.`,
  today: (date: string) => `Today is ${date}.`,
  thisWeek: (week: number) => `This is week ${week}.`,
  week: (week: number, from: string, to: string) => `Week ${week} is from ${from} to ${to}.`,
  days: (days: number) => counted(days, 'day', 'days'),
  weeks: (weeks: number) => counted(weeks, 'week', 'weeks'),
  and: 'and',
  ahead: (date: string, length: string) => `${date} is in ${length}.`,
  ago: (date: string, length: string) => `${date} was ${length} ago.`,
  there: (place: string, time: string, weekday: string) => `In ${place} it is ${time} on ${weekday}.`,
  here: (time: string) => `Here it is ${time}.`,
  whichDate: 'Which date do you mean?',
  whichCity: 'Which large city is nearest to that place?',
}

const sv: typeof en = {
  time: (time) => `Just nu är ${time}.`,
  today: (date) => `I dag är det ${date}.`,
  thisWeek: (week) => `Det är vecka ${week}.`,
  week: (week, from, to) => `Vecka ${week} är från ${from} till ${to}.`,
  days: (days) => counted(days, 'dag', 'dagar'),
  weeks: (weeks) => counted(weeks, 'vecka', 'veckor'),
  and: 'och',
  ahead: (date, length) => `${date} är om ${length}.`,
  ago: (date, length) => `${date} var för ${length} sedan.`,
  there: (place, time, weekday) => `I ${place} är det ${weekday} ${time}.`,
  here: (time) => `Här är ${time}.`,
  whichDate: 'Vilket datum menar du?',
  whichCity: 'Vilken storstad ligger närmast den platsen?',
}

export const clockMessages: Record<Language, typeof en> = { en, sv }
