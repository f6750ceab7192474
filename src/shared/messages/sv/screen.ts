import type { screen as english } from '../en/screen.ts'

export const screen: typeof english = {
  name: 'Linden',
  yourHelper: 'den som hjälper dig',
  backToConversation: 'Tillbaka till samtalet',
  categories: { regular: 'Samtal', function: 'Ärende', meta: 'Programhjälp' },
  countries: { GB: 'Storbritannien', SE: 'Sverige', US: 'USA' },
  time: {
    today: 'I dag',
    yesterday: 'I går',
    short: (hour, minutes) => `${hour}.${minutes}`,
    full: (hour, minutes) => `klockan ${hour}.${minutes}`,
    greeting: (hour, name) => `God ${hour < 10 ? 'morgon' : hour < 18 ? 'dag' : 'kväll'}${name ? `, ${name}` : ''}.`,
  },
  bar: {
    menu: 'Meny',
    columns: 'Spalter',
    newConversation: 'Nytt samtal',
    settings: 'Inställningar',
    emergency: 'Nödnummer',
  },
  conversation: {
    heading: 'Samtal',
    messages: 'Meddelanden',
    you: 'Du',
    welcome: 'Vad vill du prata om? Allt du skriver stannar på den här datorn.',
    offerUnfinished: (title) => `Vill du fortsätta med ”${title}” från förra gången?`,
    leftUnfinished: 'Då låter vi det vara. Vad vill du prata om?',
    starters: ['Påminn mig om något', 'Förklara ett brev eller sms', 'Vad kan du hjälpa mig med?'],
    writeHere: 'Skriv här',
    send: 'Skicka',
    stop: 'Stoppa',
    thinking: 'Tänker…',
    next: 'Det här svarar jag på härnäst.',
    stalled:
      'Ditt meddelande finns kvar, men mitt svar gick inte att spara på datorn. Be den som hjälper dig se efter om det finns plats.',
    whenReady: 'Det här svarar jag på så snart jag är redo.',
    tryAgain: 'Försök igen',
    unfinished: {
      stopped: 'Du stoppade det här svaret.',
      interrupted: 'Svaret blev avbrutet. Ditt meddelande är sparat.',
      failed: 'Jag kunde inte svara just nu. Ditt meddelande är sparat.',
    },
    caveats: {
      fallible: 'Det här är mitt eget svar, och det kan vara fel.',
      nothingDone: 'Det här var bara prat. Ingenting är sparat, betalt, bokat eller skickat.',
      noRecall: 'Jag kunde inte söka i våra tidigare samtal när jag skrev det här svaret.',
      partlyRead: 'Texten är lång, så jag läste bara början. Hela texten är sparad.',
    },
    offers: {
      biggerText: 'Gör texten större',
      smallerText: 'Gör texten mindre',
      otherLanguage: 'Switch to English',
      asTask: 'Ja, gör det',
      asTalk: 'Vi pratar bara',
      openLetter: 'Öppna ett brev från en fil',
      myThings: 'Visa Mina saker',
    },
    showAll: 'Visa hela meddelandet',
    showLess: 'Visa mindre',
    readOn: 'Läs vidare',
    latest: 'Gå till det senaste',
    backToNow: 'Tillbaka till nu',
  },
  keyPoints: {
    heading: 'Huvudpunkter',
    explanation: 'Här samlas sådant som är värt att minnas medan vi pratar.',
    none: 'Det här kortet har inga huvudpunkter.',
  },
  cards: {
    heading: 'Tidigare',
    explanation: 'Tryck på ett kort för att läsa den delen igen.',
    filter: 'Vilka kort som visas',
    all: 'Visa alla',
    none: 'Det finns inga sådana kort.',
    noneYet: 'Här kommer ett kort för varje sak som vi har pratat om.',
    more: 'Visa äldre kort',
    isNew: 'Nytt',
    unfinished: 'Oavslutat',
    continue: 'Fortsätt',
    dismiss: 'Låt vara',
    partOf: (title) => `Del av: ${title}`,
    kind: 'Ändra vilken sorts kort det här är',
    untitled: 'En kort pratstund',
  },
  settings: {
    language: 'Språk',
    languages: { en: 'English', sv: 'Svenska' },
    country: 'Land, för nödnumren',
    textSize: 'Textens storlek',
    percent: (size) => `${size} %`,
    sensitivity: 'Nytt kort när ämnet ändras',
    sensitivities: { low: 'Mycket', normal: 'Tydligt', high: 'Lite' },
  },
  models: {
    missing: 'Innan vi kan prata måste Linden hämta några filer från internet, en enda gång. Det kan ta en stund.',
    fetch: 'Hämta filerna',
    fetching: (percent, megabytes) => `Hämtar det Linden behöver: ${percent} % av ${megabytes} MB`,
    preparing: 'Linden gör sig i ordning. Du kan fortsätta under tiden.',
    problems: {
      connection:
        'Hämtningen avbröts, för det finns ingen anslutning. Det som hann hämtas är sparat. Anslut till internet och tryck på Försök igen.',
      refused: 'Webbplatsen som har Lindens filer lämnade inte ut dem. Inget har gått förlorat. Försök igen senare.',
      forbidden:
        'Hämtningar är avstängda på den här datorn. Be den som hjälper dig ta med Lindens filer på ett USB-minne.',
      damaged: 'En fil skadades på vägen, så jag tog bort den. Försök igen för att hämta den på nytt.',
      disk: 'Filerna gick inte att spara på datorn. Be den som hjälper dig se efter om det finns plats.',
      cannotRun:
        'Den här datorn kan inte köra den del av Linden som samtalar fritt. Processorn kan vara för gammal. Påminnelser, listor och hjälp fungerar ändå.',
      load: 'Den del av Linden som samtalar gick inte att starta. Allt du har skrivit är sparat. Tryck på Försök igen.',
    },
  },
  refusals: {
    invalid: 'Det gick inte, och ingenting ändrades. Försök igen.',
    empty: 'Skriv något först och tryck sedan på Skicka.',
    tooLong: 'Det är mer än 500 000 tecken, så det blev varken skickat eller sparat. Försök med en kortare del.',
    notFound: 'Det finns inte kvar, så ingenting ändrades. Välj något annat.',
    changedSince: 'Det har ändrats igen sedan dess, så jag har inte ångrat det. Du kan ändra det under Mina saker.',
    fileTooLarge: 'Filen är större än 20 MB, så den öppnades inte. Skriv av den del som är viktig.',
    unreadable:
      'Jag hittade ingen text i filen, så ingenting sparades. Det kan vara en bild av ett brev. Skriv av vad det står.',
    urgentNotSaved:
      'Behöver du hjälp, ring ett nummer under Nödnummer nu. Jag kan inte ringa åt dig, och ingen har fått veta något. Ditt meddelande gick inte att spara.',
    notSaved: 'Det gick inte att spara på datorn. Be den som hjälper dig se efter om det finns plats.',
    loginUnchanged:
      'Datorn tillät inte det, så ingenting ändrades. Be den som hjälper dig se över vilka program som startar automatiskt.',
    hidden: 'Linden är dolt, så det sparades inte. Öppna det och försök igen.',
    notOpen:
      'Dina samtal gick inte att öppna, så det sparades inte. Be den som hjälper dig gå tillbaka till en säkerhetskopia.',
    closed: 'Linden har stängts, så det blev inte sparat. Öppna Linden igen för att fortsätta.',
  },
  startUp: {
    inUse: (folder) => `Linden är redan öppet med mappen ${folder}. Ingenting ändrades. Stäng det först.`,
    badSettings: (file) =>
      `Linden gick inte att öppna, eftersom inställningarna i ${file} inte går att läsa. Ingenting har raderats. Be den som hjälper dig rätta eller ta bort filen.`,
    tooNew:
      'Samtalen sparades av en nyare version av Linden och är orörda. Be den som hjälper dig installera den nyare versionen.',
    failed: (cause) =>
      `Linden gick inte att öppna. Ingenting har raderats. Visa det här för den som hjälper dig: ${cause}`,
  },
}
