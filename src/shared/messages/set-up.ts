import type { SetUpStep } from '../settings.ts'
import type { Language } from '../vocabulary.ts'

const en = {
  place: (step: number, steps: number) => `Step ${step} of ${steps}`,
  back: 'Back',
  next: 'Next',
  finish: 'Start using Linden',
  leave: 'Skip set-up',
  backToSetUp: 'Back to set-up',
  steps: {
    language: {
      title: 'Welcome to Linden',
      lead: 'Set-up takes five minutes, and is best done together with a relative. Each answer is saved at once. To skip a step, just press Next.',
    },
    size: { title: 'Make it easy to read', lead: 'Sit as you usually do, and choose a size that takes no effort.' },
    home: {
      title: 'You and your helper',
      lead: 'The address and the number are shown in an emergency. They stay on this computer.',
    },
    contacts: { title: 'People to ring', lead: 'Add the few that matter most, such as family and the doctor.' },
    tablets: {
      title: 'Tablet times',
      lead: 'Each day at these times, Linden rings and asks whether you have taken them. It rings only while it is running.',
    },
    computer: { title: 'Get the computer ready', lead: 'You can go on to the next step at any time.' },
    sound: { title: 'Try the sound', lead: 'Turn the computer’s volume up first.' },
    guide: {
      title: 'A guide to keep by the computer',
      lead: 'It is one page, in large print. The guide and this set-up are also under Settings, For your helper.',
    },
  } satisfies Record<SetUpStep, object>,
  sizeExample: 'Your dentist’s appointment is on Thursday at 2:30.',
  addHelper: (name: string) => `Add ${name}`,
  tablets: { add: 'Add a tablet time', text: 'take my tablets', time: 'What time, each day?' },
  files: {
    heading: 'Linden’s files',
    ready: 'The files for chatting are on this computer, and work without the internet.',
    off: 'Linden was started without the part that chats freely. Reminders, lists and help all work.',
    minutesLeft: (minutes: number) =>
      minutes >= 90
        ? `About ${Math.round(minutes / 60)} hours left.`
        : `About ${minutes} ${minutes === 1 ? 'minute' : 'minutes'} left.`,
  },
  ring: {
    heading: 'Reminders',
    try: 'Ring a test reminder',
    text: 'This is how a reminder looks and sounds',
    ifSilent: 'No sound? Check that it is not muted.',
  },
}

const sv: typeof en = {
  place: (step, steps) => `Steg ${step} av ${steps}`,
  back: 'Tillbaka',
  next: 'Nästa',
  finish: 'Börja använda Linden',
  leave: 'Hoppa över startguiden',
  backToSetUp: 'Tillbaka till startguiden',
  steps: {
    language: {
      title: 'Välkommen till Linden',
      lead: 'Det här tar fem minuter och görs bäst tillsammans med en anhörig. Varje svar sparas direkt. Du kan alltid hoppa över ett steg med Nästa.',
    },
    size: { title: 'Gör texten lättläst', lead: 'Sitt som vanligt och välj det du läser utan besvär.' },
    home: {
      title: 'Du och den som hjälper dig',
      lead: 'Adressen och numret visas i en nödsituation. De stannar på den här datorn.',
    },
    contacts: {
      title: 'Personer att ringa',
      lead: 'Lägg till de viktigaste, till exempel familjen och vårdcentralen.',
    },
    tablets: {
      title: 'Tider för tabletter',
      lead: 'Varje dag vid de här tiderna ringer Linden och frågar om du har tagit dem. Det ringer bara när Linden är igång.',
    },
    computer: { title: 'Gör i ordning datorn', lead: 'Du kan gå vidare till nästa steg när du vill.' },
    sound: { title: 'Prova ljudet', lead: 'Höj först volymen på datorn.' },
    guide: {
      title: 'En lathund att ha vid datorn',
      lead: 'Den är på en sida, med stor text. Lathunden och startguiden finns också under Inställningar, För anhöriga.',
    },
  },
  sizeExample: 'Du har tid hos tandläkaren på torsdag klockan 14.30.',
  addHelper: (name) => `Lägg till ${name}`,
  tablets: { add: 'Lägg till en tid', text: 'ta mina tabletter', time: 'Hur dags, varje dag?' },
  files: {
    heading: 'Lindens filer',
    ready: 'Filerna som behövs för samtal finns på datorn och fungerar utan internet.',
    off: 'Linden startades utan den del som samtalar fritt. Påminnelser, listor och hjälp fungerar ändå.',
    minutesLeft: (minutes) =>
      minutes >= 90
        ? `Ungefär ${Math.round(minutes / 60)} timmar kvar.`
        : `Ungefär ${minutes} ${minutes === 1 ? 'minut' : 'minuter'} kvar.`,
  },
  ring: {
    heading: 'Påminnelser',
    try: 'Prova en påminnelse',
    text: 'Så här ser en påminnelse ut, och så här låter den',
    ifSilent: 'Hörs inget? Ljudet kan vara avstängt.',
  },
}

export const setUpMessages: Record<Language, typeof en> = { en, sv }
