export const safety = {
  /** Stands in for a number while her country is unknown; the numbers then follow, each with its country. */
  anyNumber: { emergency: 'the emergency number', crisis: 'the crisis line' },
  emergency: (emergency: string) =>
    `Ring ${emergency} now. I cannot call for you. Nobody has been told.\nPress your alarm if you have one. If there is fire, smoke or gas, get out first.`,
  selfHarm: (crisis: string, emergency: string) =>
    `I am sorry that it is so hard, and I am glad you told me. You matter.\nPlease ring ${crisis} now and talk to someone, at any hour. If you might act on these thoughts, ring ${emergency}. I cannot call for you, and nobody has been told.`,
  scam: 'This may be a scam. Hang up, and do not reply, press a link or let anyone in. Give nobody a code, card or password.\nRing back only on a number that you already have. If money has gone, ring your bank first. It is not your fault.',
  mayBeMistaken: 'If I have misunderstood and all is well, I am sorry for the fright. Just carry on.',
  signsFound: (signs: string) => `Warning signs here: ${signs}.`,
  signs: {
    hurry: 'the hurry',
    threat: 'the attempt to frighten you',
    codes: 'the talk of codes or bank details',
    payment: 'the unusual way to pay',
    prize: 'the promise of money',
    newNumber: 'the new phone number',
    secrecy: 'the secrecy',
    remote: 'the wish to get into your computer',
    link: 'the link to press',
  },
  medication:
    'I can’t advise on doses, on mixing medicines or on stopping one. Look at the label, and ask your pharmacist or doctor before you change anything.\nWrite down the medicine’s name and your question, and have the box beside you when you ring.',
  /** A card's title can be read by any visitor. */
  title: 'Who to ask for help',
  services: {
    emergency: 'Ambulance, fire or police, right now',
    crisis: 'When life feels too hard',
    health: 'Health advice',
    police: 'Police, when it is not urgent',
    bank: 'Your bank, if you suspect a scam',
    poison: 'Advice on poisons',
    company: 'Someone to talk to',
  },
  cannotCall: 'Linden cannot ring for you. Use your telephone, or press your alarm if you have one.',
  address: 'Your address, to read out',
  thenRing: (helper: string, phone: string) => `After that, you can ring ${helper} on ${phone}.`,
  whichCountry: 'Which country are you in?',
}
