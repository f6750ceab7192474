import type { Language } from '../vocabulary.ts'

const en = {
  menu: {
    print: 'Print…',
    edit: 'Edit',
    undo: 'Undo',
    redo: 'Redo',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select all',
  },
  stuck: 'Linden’s window is not answering.',
  failing: 'Linden’s window keeps stopping.',
  savedIsSafe: 'What is saved is safe.',
  restartComputer: 'If it happens again, restart the computer.',
  wait: 'Wait',
  reopen: 'Open the window again',
}

const sv: typeof en = {
  menu: {
    print: 'Skriv ut…',
    edit: 'Redigera',
    undo: 'Ångra',
    redo: 'Gör om',
    cut: 'Klipp ut',
    copy: 'Kopiera',
    paste: 'Klistra in',
    selectAll: 'Markera allt',
  },
  stuck: 'Lindens fönster svarar inte.',
  failing: 'Lindens fönster slutar fungera gång på gång.',
  savedIsSafe: 'Det som är sparat finns kvar.',
  restartComputer: 'Starta om datorn om det händer igen.',
  wait: 'Vänta',
  reopen: 'Öppna fönstret igen',
}

/** The words of Linden's own window that the system draws: its menus and boxes. */
export const desktopMessages: Record<Language, typeof en> = { en, sv }
