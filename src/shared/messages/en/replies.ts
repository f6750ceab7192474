/** What Linden says in its own written words, where a model might pretend or invent. */
export const replies = {
  tools: {
    reminders: {
      label: 'Reminder',
      title: 'Reminder. Not set',
      text: 'I cannot keep reminders or ring alarms, so nothing has been set. Please write it on your calendar, or set a kitchen timer.',
    },
    calendar: {
      label: 'Diary',
      title: 'Diary. Not saved or booked',
      text: 'I cannot keep a diary or book anything, so nothing has been saved or booked. Please use your own calendar, and ring them to make a booking.',
    },
    lists: {
      label: 'List',
      title: 'List. Not saved or ordered',
      text: 'I cannot keep lists or order anything, so nothing has been added or ordered. Please write it on paper.',
    },
    contacts: {
      label: 'Phone numbers',
      title: 'Phone numbers. Not saved or rung',
      text: 'I cannot make calls or keep phone numbers, so nobody has been rung. Please use your telephone and your own address book.',
    },
    notes: {
      label: 'Note',
      title: 'Note. Not saved',
      text: 'I cannot keep notes or look them up for you. What you wrote stays in our conversation, but please put anything important on paper too.',
    },
    bills: {
      label: 'Bill',
      title: 'Bill. Not paid or recorded',
      text: 'I cannot pay bills or keep track of them, so nothing has been paid or recorded. Please pay the way you usually do, or ask your bank.',
    },
    message: {
      label: 'Message',
      title: 'Message. Not sent',
      text: 'I cannot write or send messages, so nothing has been sent. Please use your telephone or your email program.',
    },
    calculate: {
      label: 'Sum',
      title: 'Sum. Not worked out',
      text: 'I cannot do sums reliably, and I would rather not give you a wrong figure. Please use a calculator.',
    },
    convert: {
      label: 'Measures',
      title: 'Measures. Not worked out',
      text: 'I cannot convert measures reliably, and I would rather not give you a wrong figure. A cookery book often has a table.',
    },
    clock: { label: 'Day and time', title: 'The day and time', text: 'I go by this computer’s clock.' },
  },
  now: (date: string, time: string) => `It is ${date}, ${time}.`,
  offline: {
    weather: 'I can’t see the weather, because I don’t use the internet. The radio or TV will have it.',
    news: 'I can’t see news, results or programmes, because I don’t use the internet. The radio, TV or paper will have them.',
    local:
      'I can’t see timetables, opening hours or prices, because I don’t use the internet. It is best to ring and ask them.',
    music: 'I can’t play music or the radio. I am glad to talk about the music you like.',
    bank: 'I can’t see your bank. Ring the number on the back of your card, or look at your latest statement.',
  },
  courtesies: {
    greeting: 'Hello, it is good to hear from you. What would you like to talk about?',
    thanks: 'You are welcome.',
    goodbye: 'Goodbye for now. Everything we have said is kept.',
  },
  personal: 'I am a computer program, so I have no body, family or past of my own. I would gladly hear more about you.',
  doubt: 'I am not sure which you meant. Would you like me to do something, or are we just talking?',
  letter: {
    read: 'Here is what I can pick out from it.',
    from: (sender: string) => `It says that it is from ${sender}.`,
    says: (quotes: string[]) => `In its own words:\n${quotes.map((quote) => `“${quote}”`).join('\n')}`,
    cannotVerify: 'I cannot tell who really sent it. If in doubt, ring them on a number that you already have.',
  },
  allRight: 'All right.',
  noAnswer: 'I don’t have a good answer to that. Could you put it another way?',
  noChat:
    'I can’t chat freely, because that part of Linden is not set up on this computer. Your message is saved. Your helper can set it up.',
  needsLargerModel:
    'To chat freely in this language I need a larger version of Linden’s files. Your helper can fetch it. Your message is saved.',
}
