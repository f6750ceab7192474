import type { Language } from '../vocabulary.ts'

/** It must fit one sheet, A4 or Letter, beside the longest address and name that can be saved. */
const en = {
  print: 'Print the guide',
  title: 'How to use Linden',
  points: [
    {
      title: 'To ask or chat',
      text: 'Write in the box at the bottom, or press Speak, talk and press Done. Then press Send.',
    },
    { title: 'To be reminded', text: 'Write “Remind me at five to ring Ann”. Leave the computer and Linden on.' },
    { title: 'To see your diary, lists and numbers', text: 'Press My things, at the top or under Menu.' },
    { title: 'If the writing is too small', text: 'Write “bigger writing”, then press Send.' },
    { title: 'Linden can be wrong', text: 'Check anything important. Linden never asks for money or bank codes.' },
  ],
  emergency: (number: string) => `In an emergency, ring ${number}`,
  cannotCall: 'Linden cannot ring for you.',
}

const sv: typeof en = {
  print: 'Skriv ut lathunden',
  title: 'Så använder du Linden',
  points: [
    {
      title: 'Fråga eller prata',
      text: 'Skriv i rutan längst ner, eller tryck på Tala, prata och tryck på Klar. Tryck sedan på Skicka.',
    },
    { title: 'Bli påmind', text: 'Skriv ”Påminn mig klockan fem om att ringa Ann”. Låt datorn och Linden vara på.' },
    { title: 'Se kalender, listor och nummer', text: 'Tryck på Mina saker, högst upp eller under Meny.' },
    { title: 'Om texten är för liten', text: 'Skriv ”större text” och tryck på Skicka.' },
    { title: 'Linden kan ha fel', text: 'Kontrollera det som är viktigt. Linden ber aldrig om pengar eller BankID.' },
  ],
  emergency: (number) => `I en nödsituation, ring ${number}`,
  cannotCall: 'Linden kan inte ringa åt dig.',
}

export const guideMessages: Record<Language, typeof en> = { en, sv }
