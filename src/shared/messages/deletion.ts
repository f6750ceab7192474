import type { Language } from '../vocabulary.ts'

const en = {
  open: 'Delete message',
  goes: 'This will be deleted:',
  echoes: 'These answers of mine repeat words from it, and will be emptied:',
  hasChanged: 'More has been said since I asked, so nothing is deleted yet. Please look again.',
  question: 'Delete all of this?',
  done: 'It has been deleted.',
  emptied: 'This answer has been removed, because it repeated something that was deleted.',
}

const sv: typeof en = {
  open: 'Radera meddelandet',
  goes: 'Det här raderas:',
  echoes: 'De här svaren från mig upprepar ord därifrån och töms:',
  hasChanged: 'Det har sagts mer sedan jag frågade, så inget är raderat än. Titta gärna igen.',
  question: 'Vill du radera allt det här?',
  done: 'Det har raderats.',
  emptied: 'Det här svaret har tagits bort, eftersom det upprepade något som har raderats.',
}

export const deletionMessages: Record<Language, typeof en> = { en, sv }
