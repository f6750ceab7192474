import type { replies as english } from '../en/replies.ts'

export const replies: typeof english = {
  tools: {
    reminders: 'Påminnelse',
    calendar: 'Kalender',
    lists: 'Lista',
    contacts: 'Telefonbok',
    notes: 'Anteckning',
    bills: 'Räkning',
    message: 'Meddelande',
    calculate: 'Uträkning',
    convert: 'Mått',
    clock: 'Dag och tid',
    letters: 'Brev',
  },
  offline: {
    weather: 'Jag kan inte se vädret, för jag använder inte internet. Det finns på radio och tv.',
    news: 'Jag kan inte se nyheter, resultat eller tablåer, för jag använder inte internet. De finns på radio, på tv och i tidningen.',
    local:
      'Jag kan inte se tidtabeller, öppettider eller priser, för jag använder inte internet. Det är bäst att ringa och fråga.',
    music: 'Jag kan inte spela musik eller radio. Jag pratar gärna om musik som du tycker om.',
    bank: 'Jag kan inte se din bank. Ring numret på baksidan av ditt kort, eller titta på ditt senaste kontoutdrag.',
  },
  courtesies: {
    greeting: (name) => `Hej${name ? ` ${name}` : ''}, vad trevligt att höra av dig. Vad vill du prata om?`,
    thanks: 'Varsågod.',
    goodbye: 'Hej då så länge. Allt vi har sagt finns kvar.',
  },
  personal: 'Jag är ett datorprogram, så jag har ingen kropp, familj eller barndom. Jag hör gärna mer om dig.',
  doubt: 'Jag är inte säker på vad du menade. Vill du att jag gör något, eller pratar vi bara?',
  letter: {
    paste: 'Skriv av eller klistra in vad det står, eller öppna det här om det är en fil på datorn.',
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
  cannotChat:
    'Jag kan inte samtala fritt på den här datorn, men jag kan hjälpa till med påminnelser, listor och kalendern. Ditt meddelande är sparat.',
  needsLargerModel:
    'För att samtala fritt på svenska behöver jag en större version av Lindens filer. Den som hjälper dig kan hämta den. Ditt meddelande är sparat.',
}
