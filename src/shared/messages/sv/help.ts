import type { help as english } from '../en/help.ts'

export const help: typeof english = {
  start: {
    title: 'Vad Linden kan',
    text: 'Jag kan prata och svara på vardagsfrågor. Jag kan hålla reda på påminnelser, kalender, listor, räkningar, telefonnummer och anteckningar, skriva utkast, räkna och förklara ett brev. Jag kan inte betala, boka, beställa, ringa eller skicka. Skriv i rutan här nedanför och tryck på Skicka.',
  },
  identity: {
    title: 'Vad Linden är',
    text: 'Jag är Linden, ett program på den här datorn. Jag är ingen människa, och ingen sitter och skriver svaren. Jag pratar gärna när du vill.',
  },
  trust: {
    title: 'Hur pålitlig Linden är',
    text: 'Mina svar kan vara fel, så kontrollera viktiga saker med någon du litar på. Jag kostar ingenting och fungerar utan internet. Jag ber dig aldrig om pengar, bankkoder eller BankID.',
  },
  privacy: {
    title: 'Vem som kan se det här',
    text: 'Det du skriver sparas på den här datorn och skickas ingenstans. Utan lås kan den som använder datorn som du, eller som sköter den, öppna Linden och läsa. Med lås behövs ditt lösenord när du har tryckt på Dölj skärmen eller stängt Linden. Låset finns under Inställningar, i Privatliv.',
  },
  size: {
    title: 'Textens storlek',
    text: 'Du kan ändra textens storlek med en knapp här nedanför, ett steg i taget. Det går också under Inställningar, högst upp, i Text och färger. Med mycket stor text trycker du först på Meny.',
  },
  colours: {
    title: 'Färger och ljusstyrka',
    text: 'Tryck på en knapp här nedanför för att prova andra färger. Mörka bländar mindre, och med Hög kontrast syns texten tydligast. De finns också under Inställningar, högst upp.',
  },
  language: {
    title: 'Byta språk',
    text: 'Lindens knappar kan vara på svenska eller engelska. Tryck på knappen här nedanför för att byta. Du byter tillbaka med samma knapp. Det går också under Inställningar, i Språk och hem.',
  },
  voice: {
    title: 'Tala och lyssna',
    text: 'Vill du tala i stället för att skriva? Tryck på Tala, ta den tid du behöver och tryck på Klar. Läs igenom orden och tryck på Skicka. Tryck på Läs upp ovanför ett svar för att höra det. Rösten och ljudstyrkan är datorns egna.',
  },
  cards: {
    title: 'Korten under Tidigare',
    text: 'Varje kort under Tidigare är en sak som vi har pratat om. Tryck på ett kort för att läsa just den delen. Tryck på Tillbaka till nu när du är klar. Har kortet fel etikett väljer du rätt bredvid den knappen.',
  },
  keyPoints: {
    title: 'Vad huvudpunkter är',
    text: 'Huvudpunkter är meningar ur vårt samtal som verkar värda att minnas. Tryck på en för att se var den sades.',
  },
  lines: {
    title: 'De färgade linjerna',
    text: 'En grön linje märkt Ärende visar var du bad mig göra något. En gul linje märkt Programhjälp visar en fråga om Linden. ”Tillbaka till samtalet” visar var den delen slutar.',
  },
  unfinished: {
    title: 'Vad Oavslutat betyder',
    text: 'Oavslutat betyder att en fråga där aldrig fick sitt svar. Tryck på Fortsätt på kortet för att ta upp den igen, eller på Låt vara för att ta bort märket.',
  },
  find: {
    title: 'Hitta det vi har sagt',
    text: 'Tryck på Sök, högst upp. Skriv ett par ord, tryck på Sök nu och sedan på det du vill läsa. Under sökrutan är dina samtal samlade i Ämnen. Med Tillbaka till nu kommer du hit igen.',
  },
  new: {
    title: 'Börja om',
    text: 'Tryck på Nytt samtal, högst upp. Det vi har sagt hittills finns kvar, som kort under Tidigare.',
  },
  send: {
    title: 'Skriva och skicka',
    text: 'Skriv i rutan här nedanför och ta den tid du behöver. Tryck sedan på Skicka eller på Enter-tangenten. Tryck på Stoppa för att avbryta ett svar. Blev det fel skriver du bara igen.',
  },
  delete: {
    title: 'Radera samtal',
    text: 'För ett meddelande trycker du på Mer ovanför mitt svar och sedan på Radera meddelandet. För ett samtal trycker du på Sök, ett ämne, samtalet och Radera samtalet. Jag frågar innan något försvinner. Påminnelser och anteckningar tar du bort under Mina saker. Radera allt finns under Inställningar, i Privatliv.',
  },
  backup: {
    title: 'Spara en kopia',
    text: 'Allt sparas på den här datorn medan vi pratar. Jag gör också en säkerhetskopia varje dag. För att kopiera allt till ett USB-minne eller gå tillbaka till en kopia, tryck på Inställningar, För anhöriga och Säkerhetskopior. Med Läs in en fil, bredvid, hämtar du kalender eller kontakter från ett annat program.',
  },
  print: {
    title: 'Skriva ut',
    text: 'Tryck på Mina saker, högst upp, och välj vad du vill ha, till exempel listorna eller kalendern. Tryck sedan på Skriv ut. Utskriften får stor text. En lathund på en sida kan skrivas ut från Inställningar. Själva samtalet har ingen knapp för utskrift.',
  },
  emergency: {
    title: 'Nödnumren',
    text: 'Tryck på Nödnummer, högst upp, för att se vart du kan ringa, och din adress om den är sparad under Inställningar. Knappen visar bara numren. Den ringer inte upp någon, så du kan lugnt prova.',
  },
  tasks: {
    title: 'Påminnelser och listor',
    text: 'Säg bara till, som ”Påminn mig klockan fem om att ringa Ann” eller ”Skriv upp mjölk på listan”. Behöver jag veta mer står min fråga kvar under Väntar på ditt svar. Med Ångra, under mitt svar, tar du tillbaka det jag har gjort. Allt jag sparar finns under Mina saker, högst upp, och I dag visar vad som står på tur. Påminnelser ringer bara när datorn är på och Linden är igång.',
  },
  other: {
    title: 'Om Linden',
    text: 'Det har jag ingen skriven hjälp om. Under Inställningar, högst upp, finns textens storlek, språket och din adress. I Privatliv finns låset och plats för en person till. Du kan stänga Linden när du vill, och allt finns kvar.',
  },
}
