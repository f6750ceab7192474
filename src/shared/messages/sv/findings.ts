import type { FindingWords } from '../en/findings.ts'

const FETCH = 'Öppna Linden med internet anslutet och hämta filerna, eller kör: linden models fetch'
const RESTART = 'Starta om datorn och kontrollera igen. Installera om Linden om det inte hjälper.'
const RESTORE =
  'Gå tillbaka till en kopia under Inställningar, För anhöriga, Säkerhetskopior, eller kör: linden restore FIL'
const COPY =
  'Linden gör en varje dag som det används. Gör för säkerhets skull en kopia nu under För anhöriga, Säkerhetskopior.'

const figure = (value: number) => value.toLocaleString('sv', { maximumSignificantDigits: 2 })
const count = (value: number) => value.toLocaleString('sv')
const age = (days: number) => (days < 1 ? 'mindre än ett dygn gammal' : `${days} dygn gammal`)

export const findings: FindingWords = {
  failed: (code) => [`Kontrollen gick inte att slutföra (${code}).`, RESTART],
  models: {
    sound: (ids) => [`Filerna är precis som de ska: ${ids}.`],
    damaged: (ids) => [
      `Filer är skadade eller saknas i ${ids}.`,
      'Tryck på ”Kontrollera och laga” på sidan Modeller, eller kör: linden models fetch',
    ],
    missing: ['Filerna för det här finns inte på datorn.', FETCH],
    fetching: ['Filerna för det här är fortfarande på väg.', 'Kontrollera igen när hämtningen är klar.'],
    failed: ['Modellen startade inte, eller stannade under provet.', RESTART],
    wrong: ['Modellen startade, men gav fel svar på ett känt prov.', RESTART],
    embeds: ['Inbäddningsmodellen såg vilka två av tre meningar som betyder samma sak.'],
    answers: ['Samtalsmodellen svarade rätt på en känd fråga.'],
    otherLanguage: [
      'Samtalsmodellen fungerar, men inte på det valda språket.',
      'Se om det finns en större under För anhöriga, Startguiden och datorn, Modeller.',
    ],
    off: ['Linden startades utan samtalsmodell.', 'Starta på vanligt sätt för att kontrollera det här.'],
    cannotRun: [
      'Datorn kan inte köra samtalsmodellen, kanske för att processorn är för gammal.',
      'Använd en annan dator för att samtala fritt. Påminnelser, listor och hjälp fungerar här.',
    ],
    hears: ['Talmodellen startade.'],
  },
  database: {
    sound: (format, messages, things) => [
      `Den klarade hela kontrollen (format ${format}, meddelanden: ${count(messages)}, sparade saker: ${count(things)}).`,
    ],
    none: ['Inget har sparats här än.', 'Kontrollera igen när Linden har använts, eller ange rätt mapp.'],
    lost: ['Databasen är borta, fast det har funnits en här.', RESTORE],
    damaged: ['Databasen är skadad.', RESTORE],
    tooNew: ['Den är skriven av en nyare Linden och har inte ändrats.', 'Installera senaste Linden.'],
    locked: [
      'Profilen är låst.',
      'Ange lösenordet eller återställningsnyckeln i LINDEN_PASSWORD och kontrollera igen.',
    ],
    wrongPassword: [
      'LINDEN_PASSWORD öppnar inte den här profilen.',
      'Försök igen, eller använd återställningsnyckeln.',
    ],
    whose: ['Flera personer använder den här mappen.', 'Välj en med --person och kontrollera igen.'],
  },
  backup: {
    sound: (days) => [`Den är ${age(days)} och klarade hela kontrollen.`],
    old: (days) => [`Den klarade hela kontrollen, men är ${age(days)}.`, COPY],
    none: ['Det finns ingen säkerhetskopia än.', COPY],
    damaged: (days) => [`Den är ${age(days)} och klarade inte kontrollen.`, COPY],
    otherKey: (days) => [`Den är ${age(days)} och låst med en annan återställningsnyckel.`, COPY],
  },
  disk: {
    roomy: (gigabytes) => [`En provfil gick att skriva och läsa, och ${figure(gigabytes)} GB är ledigt.`],
    tight: (gigabytes) => [`Bara ${figure(gigabytes)} GB är ledigt.`, 'Ta bort eller flytta filer som inte behövs.'],
    refused: (code) => [
      `En provfil gick inte att skriva (${code}).`,
      'Gör plats på disken, och se till att kontot får skriva i Lindens mapp.',
    ],
  },
  sound: {
    needsWindow: [
      'Det här går bara att prova i Lindens fönster.',
      'Använd Kontrollera Linden under Inställningar, För anhöriga.',
    ],
    unanswered: ['Ingen har svarat än på om det hörs.', 'Tryck på Spela påminnelsens ljud.'],
    looking: ['Linden letar fortfarande.'],
    heard: ['Ljudet spelades och hördes.'],
    unheard: ['Ljudet spelades men hördes inte.', 'Höj volymen, och se efter att högtalarna är inkopplade.'],
    voice: ['Datorn har en röst för det valda språket.'],
    noVoice: ['Datorn har ingen röst för det valda språket.'],
    microphone: ['En mikrofon är ansluten.'],
    noMicrophone: ['Ingen mikrofon hittades.', 'Koppla in en för att tala i stället för att skriva.'],
  },
  speed: {
    chat: (seconds, words) => [
      `Första ordet kom efter ${figure(seconds)} s, och sedan ${figure(words)} ord i sekunden.`,
    ],
    search: (ms) => [`En sökning tog ${count(ms)} ms.`],
    slow: 'Stäng andra program, sätt i strömsladden och kontrollera igen.',
    needsChat: ['Det finns ingen fungerande samtalsmodell att ta tid på.', 'Se under Samtal.'],
    needsDatabase: ['Det finns ingen hel och uppdaterad databas att söka i.', 'Se under Databas.'],
  },
  login: {
    on: ['Linden startar av sig självt vid inloggning, så att påminnelser kan ringa.'],
    off: ['Påminnelser ringer inte förrän någon öppnar Linden.', 'Slå på det under Inställningar, För anhöriga.'],
    needsApproval: ['Datorn kräver ett godkännande först.', 'Tillåt Linden under Startobjekt i Systeminställningar.'],
    unavailable: [
      'När Linden öppnas på det här sättet kan det inte starta av sig självt.',
      'Öppna det varje gång datorn startar, eller använd installerade Linden.',
    ],
  },
  clock: {
    likely: (time) => [`Klockan visar ${time}, och inget tyder på att den går fel.`],
    doubted: (time) => [`Klockan visar ${time}, vilket verkar fel.`, 'Ställ in rätt datum och tid på datorn.'],
  },
  settings: {
    sound: ['Inställningarna gick att läsa.'],
    unreadable: [
      'Filen settings.json går inte att läsa.',
      'Rätta den, eller ta bort den och välj inställningarna igen.',
    ],
  },
  policy: {
    none: ['Inga regler har angetts.'],
    some: (rules) => [`De här reglerna gäller: ${rules}.`],
    needsLock: ['Reglerna kräver ett lås, och den här profilen har inget.', 'Öppna Linden och välj ett lösenord.'],
    unusable: [
      'Regelfilen går inte att använda, så Linden startar inte.',
      'Se orsaken genom att köra: linden models list',
    ],
    requireLock: 'lås krävs',
    keepsDays: (days) => `samtal sparas i ${days} dygn`,
    modelFolder: 'modellerna har en bestämd mapp',
    noDownloads: 'inget får hämtas',
  },
}
