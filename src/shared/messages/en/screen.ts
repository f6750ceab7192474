const partOfDay = (hour: number) =>
  hour < 5 ? 'at night' : hour < 12 ? 'in the morning' : hour < 18 ? 'in the afternoon' : 'in the evening'

export const screen = {
  name: 'Linden',
  /** Wherever these words stand in an error or in help, her helper's name and number take their place. */
  yourHelper: 'your helper',
  backToConversation: 'Back to conversation',
  categories: { regular: 'Chat', function: 'Task', meta: 'App help' },
  countries: { GB: 'United Kingdom', SE: 'Sweden', US: 'United States' },
  time: {
    today: 'Today',
    yesterday: 'Yesterday',
    short: (hour: number, minutes: string) => `${hour % 12 || 12}:${minutes} ${hour < 12 ? 'am' : 'pm'}`,
    full: (hour: number, minutes: string) => `${hour % 12 || 12}:${minutes} ${partOfDay(hour)}`,
    greeting: (hour: number, name: string | null) =>
      `Good ${hour < 12 ? 'morning' : hour < 18 ? 'afternoon' : 'evening'}${name ? `, ${name}` : ''}.`,
  },
  bar: {
    menu: 'Menu',
    columns: 'Columns',
    newConversation: 'New conversation',
    settings: 'Settings',
    emergency: 'Emergency numbers',
  },
  conversation: {
    heading: 'Conversation',
    messages: 'Messages',
    you: 'You',
    welcome: 'What would you like to talk about? Everything you write stays on this computer.',
    offerUnfinished: (title: string) => `Would you like to carry on with “${title}” from last time?`,
    leftUnfinished: 'All right, we will leave that. What would you like to talk about?',
    starters: ['Remind me of something', 'Explain a letter or text message', 'What can you do?'],
    writeHere: 'Write here',
    send: 'Send',
    stop: 'Stop',
    thinking: 'Thinking…',
    next: 'I will answer this next.',
    stalled:
      'Your message is kept, but my answer could not be saved on this computer. Ask your helper to check that there is room.',
    whenReady: 'I will answer this as soon as I am ready.',
    tryAgain: 'Try again',
    unfinished: {
      stopped: 'You stopped this answer.',
      interrupted: 'This answer was interrupted. Your message is saved.',
      failed: 'I could not answer just now. Your message is saved.',
    },
    caveats: {
      fallible: 'This is my own answer, and it may be wrong.',
      nothingDone: 'This was only talk. Nothing has been saved, paid, booked or sent.',
      noRecall: 'I could not look back through our earlier conversations for this answer.',
      partlyRead: 'That text is long, so I read only its beginning. All of it is saved.',
    },
    offers: {
      biggerText: 'Make the writing bigger',
      smallerText: 'Make the writing smaller',
      otherLanguage: 'Byt till svenska',
      asTask: 'Yes, please do it',
      asTalk: 'We are just talking',
      openLetter: 'Open a letter from a file',
      myThings: 'Show My things',
    },
    showAll: 'Show the whole message',
    showLess: 'Show less',
    readOn: 'Read on',
    latest: 'Go to the latest',
    backToNow: 'Back to now',
  },
  keyPoints: {
    heading: 'Key points',
    explanation: 'Things worth remembering appear here as we talk.',
    none: 'There are no key points for this card.',
  },
  cards: {
    heading: 'Earlier',
    explanation: 'Press a card to read that part again.',
    filter: 'Which cards to show',
    all: 'Show all',
    none: 'There are no cards of that kind.',
    noneYet: 'A card appears here for each thing that we have talked about.',
    more: 'Show older cards',
    isNew: 'New',
    unfinished: 'Unfinished',
    continue: 'Continue',
    dismiss: 'Leave it',
    partOf: (title: string) => `Part of: ${title}`,
    kind: 'Change what kind of card this is',
    untitled: 'A short chat',
  },
  settings: {
    language: 'Language',
    languages: { en: 'English', sv: 'Svenska' },
    country: 'Country, for the emergency numbers',
    textSize: 'Size of the writing',
    percent: (size: number) => `${size}%`,
    sensitivity: 'New card when the subject changes',
    sensitivities: { low: 'A lot', normal: 'Clearly', high: 'A little' },
  },
  models: {
    missing: 'Before we can chat, Linden must fetch some files from the internet, once. This can take a while.',
    fetch: 'Fetch the files',
    fetching: (percent: number, megabytes: number) => `Fetching what Linden needs: ${percent}% of ${megabytes} MB`,
    preparing: 'Linden is getting ready. You can carry on meanwhile.',
    problems: {
      connection:
        'The download stopped, because there is no connection. What came so far is kept. Connect to the internet, then press Try again.',
      refused: 'The place that Linden fetches its files from would not give them. Nothing is lost. Try again later.',
      forbidden: 'Downloads are switched off on this computer. Ask your helper to put Linden’s files on it.',
      damaged: 'A file arrived damaged, so I threw it away. Try again to fetch it afresh.',
      disk: 'The files could not be saved on this computer. Ask your helper to check that there is room.',
      cannotRun:
        'This computer cannot run the part of Linden that chats freely. Its processor may be too old. Reminders, lists and help all work.',
      load: 'The part of Linden that chats would not start. Everything you have written is saved. Press Try again.',
    },
  },
  refusals: {
    invalid: 'That did not work, and nothing was changed. Please try again.',
    empty: 'Write something first, then press Send.',
    tooLong: 'That is more than 500,000 characters, so it was not sent or saved. Try a shorter part.',
    notFound: 'That is no longer there, so nothing was changed. Choose something else.',
    changedSince: 'That has been changed again since, so I have not undone it. You can change it under My things.',
    fileTooLarge: 'That file is larger than 20 MB, so it was not opened. Try typing the part that matters.',
    unreadable:
      'I found no text in that file, so nothing was saved. It may be a picture of a letter. Try typing what it says.',
    urgentNotSaved:
      'If you need help, ring a number under Emergency numbers now. I cannot call for you, and nobody has been told. Your message could not be saved.',
    notSaved: 'That could not be saved on this computer. Ask your helper to check that there is room.',
    loginUnchanged:
      'The computer would not allow that, so nothing was changed. Ask your helper to look at its start-up programs.',
    hidden: 'Linden is hidden, so that was not saved. Open it and try again.',
    notOpen: 'Your conversations could not be opened, so that was not saved. Ask your helper to go back to a backup.',
    closed: 'Linden has been closed, so that was not saved. Open Linden again to go on.',
  },
  startUp: {
    inUse: (folder: string) => `Linden is already open with the folder ${folder}. Nothing was changed. Close it first.`,
    badSettings: (file: string) =>
      `Linden could not open, because ${file} does not hold valid settings. Nothing has been deleted. Ask your helper to correct or remove that file.`,
    tooNew:
      'These conversations were saved by a newer Linden, and have not been touched. Ask your helper to install the newer one.',
    failed: (cause: string) => `Linden could not open. Nothing has been deleted. Show this to your helper: ${cause}`,
  },
}
