import type { LoginState } from '../set-up-view.ts'
import type { Language } from '../vocabulary.ts'

const en = {
  all: 'All settings',
  groups: {
    look: { title: 'Writing and colours', about: 'Make Linden easier to see' },
    voice: { title: 'Speaking and listening', about: 'Reading aloud, and the microphone' },
    answers: { title: 'How Linden answers', about: 'Your name, and the length of answers' },
    home: { title: 'Language and home', about: 'English or Svenska, address and helper' },
    privacy: { title: 'Privacy', about: 'Lock, several people, delete everything' },
    helper: { title: 'For your helper', about: 'Add to the diary, backups, set up' },
  },
  home: {
    address: 'Your home address',
    helperName: 'Your helper’s name',
    helperPhone: 'Your helper’s phone number',
    tooLong: (longest: number) => `That is too long to save. Shorten it to ${longest} characters.`,
    badPhone: 'That was not saved as it stands. Write the number in figures.',
  },
  login: {
    label: 'Start Linden when the computer starts?',
    choices: { on: 'Yes', off: 'No' },
    states: {
      on: 'Linden starts by itself when you sign in, so your reminders can ring.',
      off: 'Reminders will not ring until someone opens Linden.',
      needsApproval: 'The computer wants this approved first. Allow Linden under Login Items in System Settings.',
      unavailable:
        'Opened in this way, Linden cannot start by itself. Open it each time the computer starts, or reminders will not ring.',
    } satisfies Record<LoginState, string>,
  },
  helper: {
    computer: 'Set-up and this computer',
    checkup: 'Check Linden',
    models: 'Models',
    backups: 'Backups',
    bringIn: 'Bring in a file',
    saveCopy: 'Save a copy to read or move',
    helperEntries: 'Add to the diary or contacts',
    lead: 'No conversations are shown here. What you add is marked with your name.',
    name: 'Your name',
    needsName: (longest: number) => `Write your name first, in letters, ${longest} at most.`,
    what: 'What would you like to add to?',
    setUpAgain: 'Go through set-up again',
  },
  clock: {
    heading: 'The computer’s clock may be wrong',
    says: (date: string) =>
      `It says that today is ${date}, so reminders may not ring when they should. Ask your helper to check the date and time.`,
    confirm: 'The clock is right',
  },
}

const sv: typeof en = {
  all: 'Alla inställningar',
  groups: {
    look: { title: 'Text och färger', about: 'Gör Linden lättare att se' },
    voice: { title: 'Tala och lyssna', about: 'Uppläsning och mikrofon' },
    answers: { title: 'Hur Linden svarar', about: 'Ditt namn och svarens längd' },
    home: { title: 'Språk och hem', about: 'Svenska eller English, adress och anhörig' },
    privacy: { title: 'Privatliv', about: 'Lås, flera personer, radera allt' },
    helper: { title: 'För anhöriga', about: 'Kalender, säkerhetskopior och startguide' },
  },
  home: {
    address: 'Din hemadress',
    helperName: 'Namn på den som hjälper dig',
    helperPhone: 'Telefonnummer till den som hjälper dig',
    tooLong: (longest) => `Det är för långt för att sparas. Korta ner det till ${longest} tecken.`,
    badPhone: 'Det gick inte att spara som det står. Skriv numret med siffror.',
  },
  login: {
    label: 'Ska Linden starta när datorn startar?',
    choices: { on: 'Ja', off: 'Nej' },
    states: {
      on: 'Linden startar av sig självt när du loggar in, så att dina påminnelser kan ringa.',
      off: 'Påminnelser ringer inte förrän någon öppnar Linden.',
      needsApproval: 'Datorn kräver ett godkännande först. Tillåt Linden under Startobjekt i Systeminställningar.',
      unavailable:
        'När Linden öppnas på det här sättet kan det inte starta av sig självt. Öppna det varje gång datorn startar, annars ringer inga påminnelser.',
    },
  },
  helper: {
    computer: 'Startguiden och datorn',
    checkup: 'Kontrollera Linden',
    models: 'Modeller',
    backups: 'Säkerhetskopior',
    bringIn: 'Läs in en fil',
    saveCopy: 'Spara en kopia att läsa eller flytta',
    helperEntries: 'Lägg till i kalender eller kontakter',
    lead: 'Här visas inga samtal. Det du lägger till märks med ditt namn.',
    name: 'Ditt namn',
    needsName: (longest) => `Skriv först ditt namn, med högst ${longest} bokstäver.`,
    what: 'Var vill du lägga till något?',
    setUpAgain: 'Gå igenom startguiden igen',
  },
  clock: {
    heading: 'Datorns klocka verkar gå fel',
    says: (date) =>
      `Enligt den är det ${date} i dag, så påminnelser kanske inte ringer när de ska. Be den som hjälper dig kontrollera datum och tid.`,
    confirm: 'Klockan går rätt',
  },
}

export const settingsMessages: Record<Language, typeof en> = { en, sv }
