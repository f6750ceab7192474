import type { Check, Computer, Grade } from '../checkup-view.ts'
import type { Language } from '../vocabulary.ts'

const en = {
  lead: 'Linden tries each of its parts, which takes a minute or two. The report holds no conversations, names or addresses.',
  start: 'Start the check',
  again: 'Check again',
  checking: (title: string) => `Checking: ${title}`,
  playChime: 'Play the reminder sound',
  heard: 'Did you hear it?',
  copy: 'Copy the report',
  copied: 'The report is copied. You can paste it into an email.',
  notCopied: 'The report could not be copied. You can print it instead.',
  print: 'Print the report',
  heading: (date: string) => `Check of Linden, ${date}`,
  summary: (faults: number, doubts: number, unknown: number) =>
    (faults + doubts === 0 ? 'All that was checked is good.' : `Not working: ${faults}. Worth a look: ${doubts}.`) +
    (unknown > 0 ? ` Not checked: ${unknown}.` : ''),
  computer: ({ version, system, processor, cores, memoryGigabytes }: Computer) => [
    `Version: Linden ${version}`,
    `System: ${system}`,
    `Processor: ${processor}`,
    `Cores: ${cores}`,
    `Memory: ${memoryGigabytes} GB`,
  ],
  grades: {
    good: 'Good',
    worthALook: 'Worth a look',
    notWorking: 'Not working',
    notChecked: 'Not checked',
  } satisfies Record<Grade, string>,
  titles: {
    modelFiles: 'Model files',
    embedding: 'Understanding',
    chat: 'Chatting',
    speech: 'Dictation',
    database: 'Database',
    backup: 'Newest backup',
    dataDisk: 'Room for conversations',
    modelDisk: 'Room for models',
    chime: 'Reminder sound',
    voice: 'Reading aloud',
    microphone: 'Microphone',
    chatSpeed: 'Speed of chatting',
    searchSpeed: 'Speed of searching',
    login: 'Start with the computer',
    clock: 'Clock',
    settings: 'Settings',
    policy: 'Administrator’s rules',
  } satisfies Record<Check, string>,
}

const sv: typeof en = {
  lead: 'Linden provar alla sina delar, vilket tar ett par minuter. Rapporten innehåller inga samtal, namn eller adresser.',
  start: 'Starta kontrollen',
  again: 'Kontrollera igen',
  checking: (title) => `Kontrollerar: ${title}`,
  playChime: 'Spela påminnelsens ljud',
  heard: 'Hörde du det?',
  copy: 'Kopiera rapporten',
  copied: 'Rapporten är kopierad. Du kan klistra in den i ett mejl.',
  notCopied: 'Rapporten gick inte att kopiera. Du kan skriva ut den i stället.',
  print: 'Skriv ut rapporten',
  heading: (date) => `Kontroll av Linden, ${date}`,
  summary: (faults, doubts, unknown) =>
    (faults + doubts === 0 ? 'Allt som kontrollerades är bra.' : `Fungerar inte: ${faults}. Bör ses över: ${doubts}.`) +
    (unknown > 0 ? ` Inte kontrollerat: ${unknown}.` : ''),
  computer: ({ version, system, processor, cores, memoryGigabytes }) => [
    `Version: Linden ${version}`,
    `System: ${system}`,
    `Processor: ${processor}`,
    `Kärnor: ${cores}`,
    `Minne: ${memoryGigabytes} GB`,
  ],
  grades: { good: 'Bra', worthALook: 'Bör ses över', notWorking: 'Fungerar inte', notChecked: 'Inte kontrollerat' },
  titles: {
    modelFiles: 'Modellfiler',
    embedding: 'Förståelse',
    chat: 'Samtal',
    speech: 'Diktering',
    database: 'Databas',
    backup: 'Senaste säkerhetskopian',
    dataDisk: 'Plats för samtal',
    modelDisk: 'Plats för modeller',
    chime: 'Påminnelsens ljud',
    voice: 'Uppläsning',
    microphone: 'Mikrofon',
    chatSpeed: 'Samtalets hastighet',
    searchSpeed: 'Sökningens hastighet',
    login: 'Start med datorn',
    clock: 'Klocka',
    settings: 'Inställningar',
    policy: 'Administratörens regler',
  },
}

export const checkupMessages: Record<Language, typeof en> = { en, sv }
