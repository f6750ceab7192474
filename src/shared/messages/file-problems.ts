import type { Language } from '../vocabulary.ts'

const SPLIT = 'Split it, and import the parts'
const DELA = 'Dela upp den och läs in delarna'

/** Why a file was refused. Most are clauses, which `refused` or `notWritten` makes sentences of. */
const en = {
  refused: (place: string, cause: string) => `${place}: ${cause}. Nothing was imported.`,
  notWritten: (path: string, cause: string) => `${path} could not be written: ${cause}.`,
  line: (path: string, line: number) => `${path}, line ${line}`,
  inEntry: (title: string, cause: string) => `in "${title}", ${cause}`,
  unknownEnding: (endings: string) => `the name must end in one of ${endings}`,

  noEvents: 'There is nothing in the diary to copy.',
  noContacts: 'There are no contacts to copy.',

  changed: 'it has changed since it was looked through. Choose it again',
  noFile: 'there is no such file',
  noFileOrEmpty: 'there is no such file, or it is empty',
  gone: 'the file or its folder is not there. Check the name, or plug the stick in again',
  notAllowed: 'this computer does not allow it',
  readOnly: 'nothing can be saved there. Choose another folder',
  noRoom: 'there is no room left',
  /** The detail is a library's, and is English. */
  unexpected: (detail: string) => detail,
  tooLarge: (megabytes: number) => `it is larger than ${megabytes} MB. ${SPLIT}`,
  tooManyEvents: (most: number) => `it gives more than ${most.toLocaleString('en')} diary entries. ${SPLIT}`,
  tooManyContacts: (most: number) => `it gives more than ${most.toLocaleString('en')} contacts. ${SPLIT}`,
  notUtf8: 'it is not UTF-8 text, so names would be garbled. Save it again as UTF-8',

  noJson: 'it holds no JSON',
  notJson: (detail: string) => `not JSON (${detail})`,
  badValue: (detail: string) => detail,
  values: {
    ambiguousDate: 'could be day first or month first. Write it as 2027-03-10',
    notDate: 'is not a date and time',
    tooEarly: 'is before 1970',
    tooLate: 'is far in the future',
  },

  archiveTooLarge: (megabytes: number) => `it is larger than ${megabytes} MB`,
  cutShort: 'the file is cut short',
  tooNew: (its: number, ours: number) =>
    `a newer Linden wrote it (format ${its}; this one reads ${ours}). Update Linden`,

  noConversations: 'it holds no list of conversations',
  noListing: 'there is no conversations.json in it',
  conversationsTooLarge: (gigabytes: number) => `its conversations are larger than ${gigabytes} GB`,
  conversationTooLarge: (megabytes: number) => `one conversation is larger than ${megabytes} MB`,
  zipsTooLarge: (gigabytes: number) => `the zips in it are larger than ${gigabytes} GB. Unpack it, and import those`,
  downloadCutShort: 'the file is cut short. Download it again',
  damagedJson: 'the JSON in it is damaged',
  damagedZip: 'the zip is cut short or damaged. Download it again',
  damagedInZip: (name: string) => `${name} in it is damaged. Download it again`,

  notCalendar: 'it is not a calendar: it does not begin with BEGIN:VCALENDAR',
  calendarCutShort: 'it is cut short: it does not end with END:VCALENDAR',
  noDate: 'there is no date',
  notDate: (value: string) => `${value} is not a date and time`,
  tooManyRepeats: `the file has too many repeats to follow. ${SPLIT}`,

  cardInCard: (line: number) => `line ${line} begins a card before the last has ended`,
  notCard: (line: number) => `line ${line} is not part of a vCard`,
  cardCutShort: 'it is cut short: its last card has no END:VCARD',
  notInCharset: (line: number, charset: string) => `line ${line} is not ${charset} text. Save the file again as UTF-8`,
  noHeadings:
    'it has no row of headings like those of Google or Outlook contacts, such as First Name, Last Name, Phone',
  tooManyCells: (line: number) => `line ${line} has more cells than there are headings`,
  roundedPhone: (line: number, value: string) =>
    `line ${line}: a spreadsheet has rounded a phone number to ${value}. Export the contacts again`,
}

const sv: typeof en = {
  refused: (place, cause) => `${place}: ${cause}. Inget lästes in.`,
  notWritten: (path, cause) => `${path} gick inte att spara: ${cause}.`,
  line: (path, line) => `${path}, rad ${line}`,
  inEntry: (title, cause) => `i ”${title}”: ${cause}`,
  unknownEnding: (endings) => `namnet måste sluta på något av ${endings}`,

  noEvents: 'Det finns inget i kalendern att kopiera.',
  noContacts: 'Det finns inga kontakter att kopiera.',

  changed: 'den har ändrats sedan den gicks igenom. Välj den igen',
  noFile: 'filen finns inte',
  noFileOrEmpty: 'filen finns inte, eller är tom',
  gone: 'filen eller dess mapp finns inte. Kontrollera namnet, eller sätt i minnet igen',
  notAllowed: 'datorn tillåter det inte',
  readOnly: 'det går inte att spara något där. Välj en annan mapp',
  noRoom: 'det finns ingen plats kvar',
  unexpected: (detail) => `något är fel (på engelska: ${detail})`,
  tooLarge: (megabytes) => `den är större än ${megabytes} MB. ${DELA}`,
  tooManyEvents: (most) => `den ger fler än ${most.toLocaleString('sv')} kalenderposter. ${DELA}`,
  tooManyContacts: (most) => `den ger fler än ${most.toLocaleString('sv')} kontakter. ${DELA}`,
  notUtf8: 'den är inte text i UTF-8, så namn skulle bli förvanskade. Spara den igen som UTF-8',

  noJson: 'den innehåller ingen JSON',
  notJson: () => 'det är inte giltig JSON',
  badValue: () => 'värdet saknas eller går inte att använda',
  values: {
    ambiguousDate: 'kan ha dagen eller månaden först. Skriv det som 2027-03-10',
    notDate: 'är inte ett datum med klockslag',
    tooEarly: 'är före 1970',
    tooLate: 'ligger långt fram i tiden',
  },

  archiveTooLarge: (megabytes) => `den är större än ${megabytes} MB`,
  cutShort: 'filen är ofullständig',
  tooNew: (its, ours) => `den kommer från en nyare Linden (format ${its}; den här läser ${ours}). Uppdatera Linden`,

  noConversations: 'den innehåller ingen lista med samtal',
  noListing: 'det finns ingen conversations.json i den',
  conversationsTooLarge: (gigabytes) => `samtalen i den är större än ${gigabytes} GB`,
  conversationTooLarge: (megabytes) => `ett av samtalen är större än ${megabytes} MB`,
  zipsTooLarge: (gigabytes) => `zip-filerna i den är större än ${gigabytes} GB. Packa upp den och läs in dem`,
  downloadCutShort: 'filen är ofullständig. Hämta den igen',
  damagedJson: 'JSON-texten i den är skadad',
  damagedZip: 'zip-filen är ofullständig eller skadad. Hämta den igen',
  damagedInZip: (name) => `${name} i den är skadad. Hämta den igen`,

  notCalendar: 'det är ingen kalender: den börjar inte med BEGIN:VCALENDAR',
  calendarCutShort: 'den är ofullständig: den slutar inte med END:VCALENDAR',
  noDate: 'datum saknas',
  notDate: (value) => `${value} är inte ett datum med klockslag`,
  tooManyRepeats: `filen har för många upprepningar. ${DELA}`,

  cardInCard: (line) => `rad ${line} börjar ett nytt kort innan det förra är slut`,
  notCard: (line) => `rad ${line} hör inte till något vCard`,
  cardCutShort: 'den är ofullständig: det sista kortet saknar END:VCARD',
  notInCharset: (line, charset) => `rad ${line} är inte text i ${charset}. Spara filen igen som UTF-8`,
  noHeadings: 'den saknar en rubrikrad som i kontakter från Google eller Outlook, som First Name, Last Name, Phone',
  tooManyCells: (line) => `rad ${line} har fler celler än det finns rubriker`,
  roundedPhone: (line, value) =>
    `rad ${line}: ett kalkylprogram har avrundat ett telefonnummer till ${value}. Exportera kontakterna igen`,
}

export type FileProblems = typeof en

export const fileProblems: Record<Language, FileProblems> = { en, sv }
