import type { replies as english } from '../en/replies.ts'

export const replies: typeof english = {
  tools: {
    reminders: {
      label: 'Påminnelse',
      title: 'Påminnelse. Inte inlagd',
      text: 'Jag kan inte spara påminnelser eller ringa som en klocka, så ingenting är inlagt. Skriv det i din almanacka, eller ställ en äggklocka.',
    },
    calendar: {
      label: 'Kalender',
      title: 'Kalender. Inte sparat eller bokat',
      text: 'Jag kan inte föra kalender eller boka något, så ingenting är sparat eller bokat. Använd din egen almanacka, och ring dem för att boka.',
    },
    lists: {
      label: 'Lista',
      title: 'Lista. Inte sparat eller beställt',
      text: 'Jag kan inte spara listor eller beställa något, så ingenting är tillagt eller beställt. Skriv det på ett papper.',
    },
    contacts: {
      label: 'Telefonnummer',
      title: 'Telefonnummer. Inte sparat eller ringt',
      text: 'Jag kan inte ringa eller spara telefonnummer, så ingen har blivit uppringd. Använd telefonen och din egen adressbok.',
    },
    notes: {
      label: 'Anteckning',
      title: 'Anteckning. Inte sparad',
      text: 'Jag kan inte spara anteckningar eller leta fram dem åt dig. Det du skrev står kvar i vårt samtal, men skriv viktiga saker på papper också.',
    },
    bills: {
      label: 'Räkning',
      title: 'Räkning. Inte betald eller noterad',
      text: 'Jag kan inte betala räkningar eller hålla reda på dem, så ingenting är betalt eller noterat. Betala som du brukar, eller fråga din bank.',
    },
    message: {
      label: 'Meddelande',
      title: 'Meddelande. Inte skickat',
      text: 'Jag kan inte skriva eller skicka meddelanden, så ingenting är skickat. Använd telefonen eller ditt e-postprogram.',
    },
    calculate: {
      label: 'Uträkning',
      title: 'Uträkning. Inte gjord',
      text: 'Jag kan inte räkna säkert, och jag vill inte ge dig en felaktig siffra. Använd en miniräknare.',
    },
    convert: {
      label: 'Mått',
      title: 'Mått. Inte omräknat',
      text: 'Jag kan inte räkna om mått säkert, och jag vill inte ge dig en felaktig siffra. I kokboken finns ofta en tabell.',
    },
    clock: { label: 'Dag och tid', title: 'Dag och tid', text: 'Jag går efter datorns klocka.' },
  },
  now: (date, time) => `Det är ${date}, ${time}.`,
  offline: {
    weather: 'Jag kan inte se vädret, för jag använder inte internet. Det finns på radio och tv.',
    news: 'Jag kan inte se nyheter, resultat eller tablåer, för jag använder inte internet. De finns på radio, på tv och i tidningen.',
    local:
      'Jag kan inte se tidtabeller, öppettider eller priser, för jag använder inte internet. Det är bäst att ringa och fråga.',
    music: 'Jag kan inte spela musik eller radio. Jag pratar gärna om musik som du tycker om.',
    bank: 'Jag kan inte se din bank. Ring numret på baksidan av ditt kort, eller titta på ditt senaste kontoutdrag.',
  },
  courtesies: {
    greeting: 'Hej, vad trevligt att höra av dig. Vad vill du prata om?',
    thanks: 'Varsågod.',
    goodbye: 'Hej då så länge. Allt vi har sagt finns kvar.',
  },
  personal: 'Jag är ett datorprogram, så jag har ingen kropp, familj eller barndom. Jag hör gärna mer om dig.',
  doubt: 'Jag är inte säker på vad du menade. Vill du att jag gör något, eller pratar vi bara?',
  letter: {
    read: 'Det här kan jag läsa ut.',
    from: (sender) => `Det står att det är från ${sender}.`,
    says: (quotes) => `Ordagrant:\n${quotes.map((quote) => `”${quote}”`).join('\n')}`,
    cannotVerify:
      'Jag kan inte avgöra vem som verkligen har skickat det. Är du osäker, ring dem på ett nummer som du redan har.',
  },
  allRight: 'Då säger vi så.',
  noAnswer: 'Det har jag inget bra svar på. Kan du säga det på ett annat sätt?',
  noChat:
    'Jag kan inte samtala fritt, för den delen av Linden är inte installerad på datorn. Ditt meddelande är sparat. Den som hjälper dig kan installera den.',
  needsLargerModel:
    'För att samtala fritt på svenska behöver jag en större version av Lindens filer. Den som hjälper dig kan hämta den. Ditt meddelande är sparat.',
}
