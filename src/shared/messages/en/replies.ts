/** What Linden says in its own written words, where a model might pretend or invent. */
export const replies = {
  tools: {
    reminders: 'Reminder',
    calendar: 'Diary',
    lists: 'List',
    contacts: 'Phone book',
    notes: 'Note',
    bills: 'Bill',
    message: 'Message',
    calculate: 'Sum',
    convert: 'Measures',
    clock: 'Day and time',
    letters: 'Letter',
  },
  offline: {
    weather: 'I can’t see the weather, because I don’t use the internet. The radio or TV will have it.',
    news: 'I can’t see news, results or programmes, because I don’t use the internet. The radio, TV or paper will have them.',
    local:
      'I can’t see timetables, opening hours or prices, because I don’t use the internet. It is best to ring and ask them.',
    music: 'I can’t play music or the radio. I am glad to talk about the music you like.',
    bank: 'I can’t see your bank. Ring the number on the back of your card, or look at your latest statement.',
  },
  courtesies: {
    greeting: (name: string | null) =>
      `Hello${name ? ` ${name}` : ''}, it is good to hear from you. What would you like to talk about?`,
    thanks: 'You are welcome.',
    goodbye: 'Goodbye for now. Everything we have said is kept.',
  },
  personal: 'I am a computer program, so I have no body, family or past of my own. I would gladly hear more about you.',
  doubt: 'I am not sure which you meant. Would you like me to do something, or are we just talking?',
  letter: {
    paste: 'Type or paste what it says, or open it here if it is a file on this computer.',
    read: 'Here is what I can pick out from it.',
    from: (sender: string) => `It says that it is from ${sender}.`,
    says: (quotes: string[]) => `In its own words:\n${quotes.map((quote) => `“${quote}”`).join('\n')}`,
    cannotVerify: 'I cannot tell who really sent it. If in doubt, ring them on a number that you already have.',
  },
  allRight: 'All right.',
  noAnswer: 'I don’t have a good answer to that. Could you put it another way?',
  noChat:
    'I can’t chat freely, because that part of Linden is not set up on this computer. Your message is saved. Your helper can set it up.',
  cannotChat:
    'I can’t chat freely on this computer, but I can help with reminders, lists and your diary. Your message is saved.',
  needsLargerModel:
    'To chat freely in this language I need a larger version of Linden’s files. Your helper can fetch it. Your message is saved.',
}
