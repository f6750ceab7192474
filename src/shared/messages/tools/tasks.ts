import type { Language } from '../../vocabulary.ts'

const en = {
  cancelled: 'All right, I have not done that.',
  whatToChange: 'What should be different? You can write the right day, time or amount.',
  notUnderstood: 'I did not quite follow that.',
  stale: 'That question is no longer open, so nothing was changed. Tell me again if you still want it done.',
  stillWaiting: 'One thing from before:',
  failed: 'That did not work, and nothing was saved. Press Try again.',
  timedOut: 'That took too long, so I stopped waiting. Nothing was saved here. Press Try again.',
  notRun: 'I stopped before doing that, so nothing was saved.',
  undone: (receipt: string) => `I have undone this: ${receipt}`,
  notFinished: (label: string) => `${label}. Not finished`,
  left: (label: string) => `${label}. Nothing changed`,
  undoneTitle: 'A task that was undone',
  waiting: 'Waiting for your answer',
  alsoWaiting: 'Also waiting',
  changeIt: 'Change it',
  leaveIt: 'Leave it',
  undo: 'Undo',
  wasUndone: 'This has been undone.',
}

const sv: typeof en = {
  cancelled: 'Då låter jag bli.',
  whatToChange: 'Vad ska ändras? Du kan skriva rätt dag, tid eller belopp.',
  notUnderstood: 'Det förstod jag inte riktigt.',
  stale: 'Den frågan är inte längre aktuell, så ingenting ändrades. Säg till igen om du vill ha det gjort.',
  stillWaiting: 'En sak sedan tidigare:',
  failed: 'Det gick inte, och ingenting sparades. Tryck på Försök igen.',
  timedOut: 'Det tog för lång tid, så jag slutade vänta. Ingenting sparades här. Tryck på Försök igen.',
  notRun: 'Jag avbröt innan jag hann göra det, så ingenting sparades.',
  undone: (receipt) => `Jag har ångrat det här: ${receipt}`,
  notFinished: (label) => `${label}. Inte klart`,
  left: (label) => `${label}. Inget ändrat`,
  undoneTitle: 'Ett ärende som ångrades',
  waiting: 'Väntar på ditt svar',
  alsoWaiting: 'Väntar också',
  changeIt: 'Ändra',
  leaveIt: 'Låt vara',
  undo: 'Ångra',
  wasUndone: 'Det här är ångrat.',
}

export const taskMessages: Record<Language, typeof en> = { en, sv }
