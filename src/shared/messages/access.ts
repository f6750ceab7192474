import type { AccessDeed, AccessProblem } from '../access-view.ts'
import type { Language } from '../vocabulary.ts'

const en = {
  hide: 'Hide screen',
  busy: 'Working. This can take a minute.',
  cancel: 'Go back',
  door: {
    hidden: 'The screen is hidden',
    stillRings: 'Reminders still ring, without their words.',
    show: 'Show the screen',
    who: 'Who is using Linden?',
    unnamed: 'The first person',
    hasLock: 'Needs a password',
    locked: (name: string | null) => (name ? `${name}, Linden is locked` : 'Linden is locked'),
    open: 'Open Linden',
    forgotten: 'I have forgotten it',
    someoneElse: 'I am someone else',
    needsLock: 'This computer needs you to have a password',
    recover: 'Find the sheet with your recovery key, and choose a new password.',
  },
  fields: {
    password: 'Your password',
    secret: 'Your password or recovery key',
    recoveryKey: 'Your recovery key (40 figures)',
    newPassword: 'A new password',
    reveal: 'Show what I write',
    conceal: 'Hide what I write',
    empty: 'Write it here first.',
    badPassword: (shortest: number) =>
      `Use at least ${shortest} characters. Three ordinary words make a good password.`,
    badName: (longest: number) => `Write a name in letters, ${longest} at most.`,
  },
  privacy: {
    places: {
      lock: { title: 'Lock', about: 'A password for your conversations' },
      people: { title: 'People', about: 'When several share this computer' },
      erase: { title: 'Delete everything', about: 'For when you stop using Linden' },
    },
    offer: 'Have “Hide screen” at the top?',
    offerChoices: { on: 'Yes', off: 'No' },
    keptFor: (days: number) =>
      `Whoever looks after this computer has set conversations to be deleted after ${days} days.`,
  },
  lock: {
    isOff: 'The lock is off. With it on, nobody can read your conversations or backups without your password.',
    cost: 'You write the password each time Linden starts, and after Hide screen.',
    isOn: 'The lock is on. Linden locks when you press Hide screen or close it.',
    isRequired: 'Whoever looks after this computer has decided that it stays on.',
    next: 'Go on',
    change: 'Change the password',
    reveal: 'Show the recovery key',
    remove: 'Turn the lock off',
    key: 'Linden recovery key',
    keepKey:
      'If you forget your password, this key is the only way in. Nobody can make a new one. Keep it away from the computer.',
    opensBackups: 'It also opens your backups on another computer.',
    print: 'Print the key',
    confirm: 'I have kept it. Turn the lock on',
  },
  people: {
    lead: 'Each person has their own conversations, reminders and settings. Without a lock, anyone can open anyone’s.',
    ownName: 'Your name in the list',
    saveName: 'Save my name',
    add: 'Add a person',
    newName: 'The new person’s name',
  },
  erase: {
    what: 'This deletes all your conversations, reminders, diary, lists, bills, contacts, notes and settings, and their automatic backups. It cannot be undone.',
    stays:
      'Copies that someone has saved to a USB stick or a folder, exported files and other people’s conversations are not touched.',
    word: 'delete',
    ask: (word: string) => `To go on, write the word “${word}”`,
    notTheWord: 'That is not the word, so nothing was deleted.',
    yes: 'Delete everything',
  },
  done: {
    locked:
      'Your conversations and their automatic backups are now locked. Earlier copies on a USB stick or in a folder are not.',
    partlyLocked:
      'Your conversations are locked, but some backups are not yet. Ask your helper to make room on the computer. I try again each time you open Linden.',
    unlocked: 'No password is needed any more. Keep the recovery key for any copies on a USB stick.',
    passwordChanged: 'The password has been changed. Your recovery key is the same.',
    erased:
      'Everything has been deleted, with its automatic backups. Copies on a USB stick or in a folder are still there.',
  } satisfies Record<AccessDeed, string>,
  problems: {
    wrongSecret: 'That is not right. Check for capital letters, and try again. You can try as often as you like.',
    passwordLost:
      'The file that holds your password is damaged. Press “I have forgotten it”, and use your recovery key.',
    interrupted: 'Hiding the screen stopped the file that was being brought in or saved. Start that again.',
    nameTaken: 'Someone here has that name already. Add a surname or an initial.',
    tooNew:
      'These conversations were saved by a newer Linden, and have not been touched. Ask your helper to install it.',
    failed: 'That could not be finished. Ask your helper to check that the computer has room, and try again.',
  } satisfies Record<AccessProblem, string>,
}

const sv: typeof en = {
  hide: 'Dölj skärmen',
  busy: 'Arbetar. Det kan ta en minut.',
  cancel: 'Gå tillbaka',
  door: {
    hidden: 'Skärmen är dold',
    stillRings: 'Påminnelser ringer ändå, men utan sin text.',
    show: 'Visa skärmen',
    who: 'Vem använder Linden?',
    unnamed: 'Den första personen',
    hasLock: 'Kräver lösenord',
    locked: (name) => (name ? `${name}, Linden är låst` : 'Linden är låst'),
    open: 'Öppna Linden',
    forgotten: 'Jag har glömt det',
    someoneElse: 'Jag är någon annan',
    needsLock: 'På den här datorn behöver du ett lösenord',
    recover: 'Ta fram pappret med din återställningsnyckel och välj ett nytt lösenord.',
  },
  fields: {
    password: 'Ditt lösenord',
    secret: 'Ditt lösenord eller din återställningsnyckel',
    recoveryKey: 'Din återställningsnyckel (40 siffror)',
    newPassword: 'Ett nytt lösenord',
    reveal: 'Visa det jag skriver',
    conceal: 'Dölj det jag skriver',
    empty: 'Skriv det här först.',
    badPassword: (shortest) => `Använd minst ${shortest} tecken. Tre vanliga ord blir ett bra lösenord.`,
    badName: (longest) => `Skriv ett namn med högst ${longest} bokstäver.`,
  },
  privacy: {
    places: {
      lock: { title: 'Lås', about: 'Ett lösenord till dina samtal' },
      people: { title: 'Personer', about: 'När flera delar på datorn' },
      erase: { title: 'Radera allt', about: 'När du slutar använda Linden' },
    },
    offer: 'Vill du ha ”Dölj skärmen” högst upp?',
    offerChoices: { on: 'Ja', off: 'Nej' },
    keptFor: (days) => `Den som sköter datorn har bestämt att samtal raderas efter ${days} dagar.`,
  },
  lock: {
    isOff: 'Låset är av. När det är på kan ingen läsa dina samtal eller säkerhetskopior utan ditt lösenord.',
    cost: 'Du skriver lösenordet varje gång Linden startar, och efter Dölj skärmen.',
    isOn: 'Låset är på. Linden låses när du trycker på Dölj skärmen eller stänger det.',
    isRequired: 'Den som sköter datorn har bestämt att det ska vara på.',
    next: 'Gå vidare',
    change: 'Byt lösenord',
    reveal: 'Visa återställningsnyckeln',
    remove: 'Stäng av låset',
    key: 'Återställningsnyckel till Linden',
    keepKey:
      'Glömmer du lösenordet är den här nyckeln enda vägen in. Ingen kan göra en ny. Förvara den inte vid datorn.',
    opensBackups: 'Den öppnar också dina säkerhetskopior på en annan dator.',
    print: 'Skriv ut nyckeln',
    confirm: 'Jag har sparat den. Sätt på låset',
  },
  people: {
    lead: 'Var och en har egna samtal, påminnelser och inställningar. Utan lås kan vem som helst öppna de andras.',
    ownName: 'Ditt namn i listan',
    saveName: 'Spara mitt namn',
    add: 'Lägg till en person',
    newName: 'Den nya personens namn',
  },
  erase: {
    what: 'Det här raderar alla dina samtal, påminnelser, listor, räkningar, kontakter, anteckningar och inställningar, din kalender och de automatiska säkerhetskopiorna. Det går inte att ångra.',
    stays: 'Kopior som någon har sparat på USB-minnen eller i mappar, exporterade filer och andras samtal rörs inte.',
    word: 'radera',
    ask: (word) => `Skriv ordet ”${word}” för att gå vidare`,
    notTheWord: 'Det var inte rätt ord, så inget raderades.',
    yes: 'Radera allt',
  },
  done: {
    locked:
      'Nu är dina samtal och de automatiska säkerhetskopiorna låsta. Äldre kopior på USB-minnen eller i mappar är det inte.',
    partlyLocked:
      'Dina samtal är låsta, men inte alla säkerhetskopior än. Be den som hjälper dig göra plats på datorn. Jag försöker igen varje gång du öppnar Linden.',
    unlocked: 'Nu behövs inget lösenord. Behåll återställningsnyckeln om du har kopior på USB-minnen.',
    passwordChanged: 'Lösenordet är bytt. Återställningsnyckeln är densamma.',
    erased: 'Allt är raderat, även de automatiska säkerhetskopiorna. Kopior på USB-minnen eller i mappar finns kvar.',
  },
  problems: {
    wrongSecret:
      'Det stämmer inte. Se efter om det ska vara stora bokstäver och försök igen. Du får försöka hur många gånger du vill.',
    passwordLost:
      'Filen med ditt lösenord är skadad. Tryck på ”Jag har glömt det” och använd din återställningsnyckel.',
    interrupted: 'När skärmen doldes avbröts filen som höll på att hämtas in eller sparas. Börja om med den.',
    nameTaken: 'Någon här heter redan så. Lägg till ett efternamn eller en initial.',
    tooNew: 'Samtalen är sparade av en nyare Linden och har inte rörts. Be den som hjälper dig installera den.',
    failed:
      'Det gick inte att slutföra. Be den som hjälper dig se efter om det finns plats på datorn, och försök igen.',
  },
}

export const accessMessages: Record<Language, typeof en> = { en, sv }
