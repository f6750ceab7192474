import type { Language } from '../vocabulary.ts'

const en = {
  heading: 'Reminder',
  timeIsUp: 'The time is up',
  /** Turns her "take my tablets" into a question. Words that will not turn are quoted. */
  haveYouTaken(text: string): string {
    const what = /^take (.*[^.!?])/i.exec(text)?.[1]
    return what ? `Have you taken ${what.replaceAll(/\bmy\b/gi, 'your')}?` : `Have you taken this: “${text}”?`
  },
  due: (when: string) => `Reminder for ${when}.`,
  late: (when: string) => `This reminder is late. It was for ${when}.`,
  /** `name` is empty where it could be nobody else's. */
  sealed: {
    title: (name: string) => (name ? `A reminder for ${name}` : 'A reminder for you'),
    body: (when: string, name: string) => `It is for ${when}. ${name ? `${name} can open` : 'Open'} Linden to read it.`,
  },
  moreWaiting: (count: number) => `${count} more ${count === 1 ? 'is' : 'are'} waiting.`,
  answers: (minutes: number) => ({
    seen: 'OK',
    snoozed: `Remind me in ${minutes} minutes`,
    taken: 'Yes',
    notYet: 'Not yet',
    unsure: "I'm not sure",
  }),
  ifUnsure: 'Look in your pill box, or ask your pharmacist, before you take any more.',
  stillRunning: 'Linden is still on, so that your reminders can ring.',
  open: 'Open Linden',
  quit: 'Quit Linden',
  stay: 'Keep Linden on',
  willBeSilent: 'If you quit, these reminders will not ring until you open Linden again.',
  andMore: (count: number) => `And ${count} more.`,
}

const sv: typeof en = {
  heading: 'Påminnelse',
  timeIsUp: 'Tiden är ute',
  haveYouTaken(text) {
    const what = /^tag? (.*[^.!?])/i.exec(text)?.[1]
    return what ? `Har du tagit ${what.replace(/^m(?=(?:in|itt|ina) )/i, 'd')}?` : `Har du tagit det här: ”${text}”?`
  },
  due: (when) => `Påminnelse för ${when}.`,
  late: (when) => `Påminnelsen är försenad. Den gällde ${when}.`,
  sealed: {
    title: (name) => `En påminnelse till ${name || 'dig'}`,
    body: (when, name) => `Den gäller ${when}. ${name ? `${name} kan öppna` : 'Öppna'} Linden för att läsa den.`,
  },
  moreWaiting: (count) => `${count} till väntar.`,
  answers: (minutes) => ({
    seen: 'OK',
    snoozed: `Påminn mig om ${minutes} minuter`,
    taken: 'Ja',
    notYet: 'Inte än',
    unsure: 'Jag är osäker',
  }),
  ifUnsure: 'Titta i dosetten, eller fråga apoteket, innan du tar mer.',
  stillRunning: 'Linden är fortfarande igång, så att dina påminnelser kan ringa.',
  open: 'Öppna Linden',
  quit: 'Avsluta Linden',
  stay: 'Låt Linden vara igång',
  willBeSilent: 'Om du avslutar ringer inte de här påminnelserna förrän du öppnar Linden igen.',
  andMore: (count) => `Och ${count} till.`,
}

export const ringMessages: Record<Language, typeof en> = { en, sv }
