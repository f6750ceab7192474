import type { safety as english } from '../en/safety.ts'

export const safety: typeof english = {
  anyNumber: { emergency: 'nödnumret', crisis: 'stödlinjen' },
  emergency: (emergency) =>
    `Ring ${emergency} nu. Jag kan inte ringa åt dig. Ingen har larmats.\nTryck på ditt trygghetslarm om du har ett. Vid brand, rök eller gas: ta dig ut först.`,
  selfHarm: (crisis, emergency) =>
    `Det låter som att du har det väldigt svårt, och det är bra att du berättar. Du är viktig.\nRing ${crisis} nu och prata med någon, dygnet runt. Om du är nära att skada dig, ring ${emergency}. Jag kan inte ringa åt dig, och ingen har kontaktats.`,
  scam: 'Det här kan vara ett bedrägeri. Lägg på, svara inte, tryck inte på länkar och släpp inte in någon. Använd inte BankID, och lämna inte ut koder eller kort.\nRing bara tillbaka på ett nummer som du redan har. Om du har blivit av med pengar, ring banken först. Det är inte ditt fel.',
  mayBeMistaken:
    'Om jag har missförstått och allt är bra ber jag om ursäkt för att jag skrämde dig. Fortsätt som vanligt.',
  signsFound: (signs) => `Varningstecken här: ${signs}.`,
  signs: {
    hurry: 'brådskan',
    threat: 'försöket att skrämma dig',
    codes: 'att det handlar om BankID, koder eller kortuppgifter',
    payment: 'kravet på pengar eller värdesaker',
    prize: 'löftet om pengar',
    newNumber: 'det nya telefonnumret',
    secrecy: 'hemlighetsmakeriet',
    remote: 'att någon vill in i din dator',
    link: 'länken att trycka på',
  },
  medication:
    'Jag kan inte ge råd om doser, om att blanda läkemedel eller om att sluta med ett. Läs på etiketten, och fråga apoteket eller din läkare innan du ändrar något.\nSkriv upp läkemedlets namn och din fråga, och ha asken framme när du ringer.',
  title: 'Vem du kan be om hjälp',
  services: {
    emergency: 'Ambulans, brandkår eller polis, genast',
    crisis: 'När livet känns för svårt',
    health: 'Sjukvårdsrådgivning',
    police: 'Polisen, när det inte är akut',
    bank: 'Din bank, om du misstänker bedrägeri',
    poison: 'Giftinformation',
    company: 'Någon att prata med',
  },
  cannotCall: 'Linden kan inte ringa åt dig. Använd telefonen, eller tryck på ditt trygghetslarm om du har ett.',
  address: 'Din adress, att läsa upp',
  thenRing: (helper, phone) => `Efter det kan du ringa ${helper} på ${phone}.`,
  whichCountry: 'Vilket land är du i?',
}
