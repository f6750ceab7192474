import type { BackupProblem, Contents, Occasion } from '../backups-view.ts'
import type { Language } from '../vocabulary.ts'

const en = {
  lead: 'Linden makes a backup on this computer each day. A copy on a USB stick also survives the loss of the computer. Anyone who has the stick can read it.',
  dailyFailed: 'Today’s backup could not be made. Your conversations are unharmed. Check that the computer has room.',
  copyTo: (drive: string) => `Copy to ${drive}`,
  noDrive: 'No USB stick is plugged in.',
  lookAgain: 'Look again',
  folder: 'Or write the full name of a folder',
  copyToFolder: 'Copy to this folder',
  lookInFolder: 'Show its backups',
  busy: 'Working. Leave any USB stick plugged in.',
  copied: (folder: string) => `A copy has been made and checked, in ${folder}.`,
  goBack: 'Go back to a backup',
  none: 'There are no backups yet.',
  occasions: {
    daily: 'Daily backup',
    'by-hand': 'Copy',
    'before-upgrade': 'From before Linden was updated',
    'before-restore': 'From before going back to a backup',
  } satisfies Record<Occasion, string>,
  contents: ({ messages, things }: Contents) => `Messages: ${messages}. Saved things: ${things}.`,
  offer: (when: string) => `Shall I go back to the backup from ${when}?`,
  inBackup: 'In the backup',
  atPresent: 'At present',
  replaces: 'It replaces all conversations and saved things. Anything newer will be gone. Settings stay.',
  canUndo: 'I keep a copy of how things are now, so this can be undone.',
  yes: 'Yes, go back to it',
  no: 'No, leave it',
  restored: (when: string) =>
    `Everything is now as it was on ${when}. Check that your reminders and diary are up to date.`,
  undo: 'Undo that',
  problems: {
    noFolder: 'There is no such folder, so nothing was done. Check its name, or plug the stick in again.',
    notWritten: 'The copy could not be made. Your conversations are unharmed. Check that there is room, and try again.',
    unusable: 'That backup is damaged or incomplete, so nothing was changed. Choose another.',
    tooNew: 'That backup is from a newer Linden, so nothing was changed. Install the newer Linden first.',
    notRestored: 'I could not go back to it, and nothing was changed. Check that there is room, and try again.',
  } satisfies Record<BackupProblem, string>,
  damaged: {
    title: 'Your conversations could not be opened',
    text: 'The file that holds them is damaged or missing. Nothing has been deleted. Reminders will not ring until this is put right. If you are unsure, ask your helper.',
    afresh: 'Start with nothing saved',
    afreshQuestion: 'Shall I start with no conversations, reminders or diary? The backups are kept.',
  },
}

const sv: typeof en = {
  lead: 'Linden gör en säkerhetskopia på datorn varje dag. En kopia på ett USB-minne finns kvar även om datorn går förlorad. Den som har minnet kan läsa den.',
  dailyFailed:
    'Dagens säkerhetskopia gick inte att göra. Dina samtal är oskadda. Kontrollera att det finns plats på datorn.',
  copyTo: (drive) => `Kopiera till ${drive}`,
  noDrive: 'Inget USB-minne sitter i.',
  lookAgain: 'Titta igen',
  folder: 'Eller skriv hela namnet på en mapp',
  copyToFolder: 'Kopiera till mappen',
  lookInFolder: 'Visa dess kopior',
  busy: 'Arbetar. Låt USB-minnet sitta kvar.',
  copied: (folder) => `En kopia är gjord och kontrollerad, i ${folder}.`,
  goBack: 'Gå tillbaka till en kopia',
  none: 'Det finns inga kopior än.',
  occasions: {
    daily: 'Daglig kopia',
    'by-hand': 'Kopia',
    'before-upgrade': 'Från innan Linden uppdaterades',
    'before-restore': 'Från innan en kopia togs tillbaka',
  },
  contents: ({ messages, things }) => `Meddelanden: ${messages}. Sparade saker: ${things}.`,
  offer: (when) => `Ska jag gå tillbaka till kopian från ${when}?`,
  inBackup: 'I kopian',
  atPresent: 'Just nu',
  replaces: 'Den ersätter alla samtal och sparade saker. Allt som är nyare försvinner. Inställningarna ändras inte.',
  canUndo: 'Jag sparar en kopia av hur det är nu, så det går att ångra.',
  yes: 'Ja, gå tillbaka',
  no: 'Nej, låt bli',
  restored: (when) => `Nu är allt som det var ${when}. Kontrollera att påminnelserna och kalendern stämmer.`,
  undo: 'Ångra det',
  problems: {
    noFolder: 'Mappen finns inte, så inget gjordes. Kontrollera namnet, eller sätt i minnet igen.',
    notWritten: 'Kopian gick inte att göra. Dina samtal är oskadda. Kontrollera att det finns plats och försök igen.',
    unusable: 'Den kopian är skadad eller ofullständig, så inget ändrades. Välj en annan.',
    tooNew: 'Den kopian kommer från en nyare Linden, så inget ändrades. Installera den nyare först.',
    notRestored: 'Det gick inte att gå tillbaka, och inget ändrades. Kontrollera att det finns plats och försök igen.',
  },
  damaged: {
    title: 'Dina samtal gick inte att öppna',
    text: 'Filen med dem är skadad eller saknas. Inget har raderats. Påminnelser ringer inte förrän det är ordnat. Är du osäker, fråga den som hjälper dig.',
    afresh: 'Börja om utan något sparat',
    afreshQuestion: 'Ska jag börja om utan samtal, påminnelser och kalender? Kopiorna finns kvar.',
  },
}

export const backupMessages: Record<Language, typeof en> = { en, sv }
