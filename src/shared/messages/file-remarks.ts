import type { Language } from '../vocabulary.ts'

/** What the reading of a file left out or changed. */
const en = {
  empty: 'The file is empty.',
  takesSettings:
    'Settings in the copy, such as the address and the helper’s number, are taken where none are chosen here.',
  willBeErased: (days: number) =>
    `Conversations are kept here for ${days} days. Any in the file that are older will be erased within a day.`,
  cut: (start: string, length: number) => `"${start}…" was cut to ${length} characters.`,
  repeats: (from: string, to: string) =>
    `The diary repeats only yearly, so other repeats become single entries: the first, and all from ${from} to ${to}. Import the file again later for more.`,
  hourly: (title: string) => `"${title}" repeats by the hour or less. Only its start is kept.`,
  changesOnwards: (title: string) =>
    `"${title}" changes from one date onwards, but only that date is changed here. Check the later ones.`,
  unknownZone: (name: string) => `The time zone "${name}" is unknown, so its times are kept as written. Check them.`,
  unclearBirthday: (name: string, written: string) =>
    `The birthday of ${name} is left out, because it is not clear which day "${written}" is. Write it as 1948-03-10.`,
  leftOut: (details: string) => `Left out: ${details}.`,
  column: (number: number) => `column ${number}`,
  details: {
    ends: 'end times and last days',
    places: 'places',
    descriptions: 'descriptions',
    guests: 'guests',
    attachments: 'attachments',
    alarms: 'alarms',
    tasks: 'tasks',
    cancelled: 'cancelled events',
    anniversaries: 'anniversaries',
    notes: 'notes',
    photographs: 'photographs',
    workplaces: 'workplaces',
    jobTitles: 'job titles',
    nicknames: 'nicknames',
    webAddresses: 'web addresses',
    groups: 'groups',
    other: 'other details that Linden has no field for',
    emptyContacts: 'contacts with no name, number or address',
  },
}

const sv: typeof en = {
  empty: 'Filen är tom.',
  takesSettings: 'Inställningar i kopian, som adressen och den anhöriges nummer, tas med där inget är valt här.',
  willBeErased: (days) => `Här sparas samtal i ${days} dagar. De i filen som är äldre raderas inom ett dygn.`,
  cut: (start, length) => `”${start}…” kortades till ${length} tecken.`,
  repeats: (from, to) =>
    `Kalendern upprepar bara årsvis, så andra upprepningar blir enstaka poster: den första, och alla från ${from} till ${to}. Läs in filen igen senare för att få fler.`,
  hourly: (title) => `”${title}” upprepas varje timme eller oftare. Bara den första gången tas med.`,
  changesOnwards: (title) =>
    `”${title}” ändras från ett visst datum och framåt, men här ändras bara det datumet. Kontrollera de senare.`,
  unknownZone: (name) => `Tidszonen ”${name}” är okänd, så dess tider tas med som de står. Kontrollera dem.`,
  unclearBirthday: (name, written) =>
    `Födelsedagen för ${name} tas inte med, eftersom det är oklart vilken dag ”${written}” är. Skriv den som 1948-03-10.`,
  leftOut: (details) => `Tas inte med: ${details}.`,
  column: (number) => `kolumn ${number}`,
  details: {
    ends: 'sluttider och sista dagar',
    places: 'platser',
    descriptions: 'beskrivningar',
    guests: 'gäster',
    attachments: 'bilagor',
    alarms: 'larm',
    tasks: 'uppgifter',
    cancelled: 'inställda händelser',
    anniversaries: 'årsdagar',
    notes: 'anteckningar',
    photographs: 'foton',
    workplaces: 'arbetsplatser',
    jobTitles: 'yrkestitlar',
    nicknames: 'smeknamn',
    webAddresses: 'webbadresser',
    groups: 'grupper',
    other: 'andra uppgifter som Linden inte har något fält för',
    emptyContacts: 'kontakter utan namn, nummer eller adress',
  },
}

export type FileRemarks = typeof en
export type LeftOut = keyof FileRemarks['details']

export const fileRemarks: Record<Language, FileRemarks> = { en, sv }
