const FETCH = 'Open Linden with the internet connected and fetch the files, or run: linden models fetch'
const RESTART = 'Restart the computer and check again. If that does not help, install Linden again.'
const RESTORE = 'Go back to a backup, under Settings, For your helper, Backups, or run: linden restore FILE'
const COPY = 'Linden makes one on each day that it is used. To be safe, make a copy now under For your helper, Backups.'

const figure = (value: number) => value.toLocaleString('en-GB', { maximumSignificantDigits: 2 })
const count = (value: number) => value.toLocaleString('en-GB')
const age = (days: number) => (days < 1 ? 'less than a day old' : days === 1 ? 'a day old' : `${days} days old`)

/** What a check can find: a sentence, and after it the next step if there is one. */
export const findings = {
  failed: (code: string) => [`The check could not be finished (${code}).`, RESTART],
  models: {
    sound: (ids: string) => [`The files are exactly as they should be: ${ids}.`],
    damaged: (ids: string) => [
      `Files are damaged or missing in ${ids}.`,
      'Press “Check and mend” on the Models page, or run: linden models fetch',
    ],
    missing: ['The files for this are not on the computer.', FETCH],
    fetching: ['The files for this are still on their way.', 'Check again when the download has finished.'],
    failed: ['The model would not start, or stopped while it was tried.', RESTART],
    wrong: ['The model started, but got a known answer wrong.', RESTART],
    embeds: ['The embedding model saw which two of three sentences mean the same.'],
    answers: ['The chat model answered a known question correctly.'],
    otherLanguage: [
      'The chat model works, but not in the language that is chosen.',
      'Look for a larger one under For your helper, Set-up and this computer, Models.',
    ],
    off: ['Linden was started without a chat model.', 'Start it in the usual way to check this.'],
    cannotRun: [
      'This computer cannot run the chat model, perhaps because its processor is too old.',
      'Use another computer to chat freely. Reminders, lists and help work here.',
    ],
    hears: ['The speech model started.'],
  },
  database: {
    sound: (format: number, messages: number, things: number) => [
      `It passed the full check (format ${format}, messages: ${count(messages)}, saved things: ${count(things)}).`,
    ],
    none: ['Nothing has been saved here yet.', 'Check again once Linden has been used, or name the right folder.'],
    lost: ['The database is gone, although there has been one here.', RESTORE],
    damaged: ['The database is damaged.', RESTORE],
    tooNew: ['It was written by a newer Linden, and has not been changed.', 'Install the newest Linden.'],
    locked: ['The profile is locked.', 'Set LINDEN_PASSWORD to its password or recovery key, and check again.'],
    wrongPassword: ['LINDEN_PASSWORD does not open this profile.', 'Try again, or use the recovery key.'],
    whose: ['Several people use this folder.', 'Choose one with --person, and check again.'],
  },
  backup: {
    sound: (days: number) => [`It is ${age(days)}, and passed the full check.`],
    old: (days: number) => [`It passed the full check, but is ${age(days)}.`, COPY],
    none: ['There is no backup yet.', COPY],
    damaged: (days: number) => [`It is ${age(days)}, and failed the check.`, COPY],
    otherKey: (days: number) => [`It is ${age(days)}, and is locked with another recovery key.`, COPY],
  },
  disk: {
    roomy: (gigabytes: number) => [`A test file was written and read back, and ${figure(gigabytes)} GB is free.`],
    tight: (gigabytes: number) => [
      `Only ${figure(gigabytes)} GB is free.`,
      'Delete or move files that are not needed.',
    ],
    refused: (code: string) => [
      `A test file could not be written (${code}).`,
      'Make room on the disk, and see that this account may write in Linden’s folder.',
    ],
  },
  sound: {
    needsWindow: ['This can only be tried in Linden’s window.', 'Use Check Linden, under Settings, For your helper.'],
    unanswered: ['Nobody has said yet whether it can be heard.', 'Press Play the reminder sound.'],
    looking: ['Linden is still looking.'],
    heard: ['The sound was played and heard.'],
    unheard: ['The sound was played but not heard.', 'Turn the volume up, and see that speakers are plugged in.'],
    voice: ['The computer has a voice for the chosen language.'],
    noVoice: ['The computer has no voice for the chosen language.'],
    microphone: ['A microphone is connected.'],
    noMicrophone: ['No microphone was found.', 'Plug one in to speak instead of typing.'],
  },
  speed: {
    chat: (seconds: number, words: number) => [
      `The first word came after ${figure(seconds)} s, and then ${figure(words)} words a second.`,
    ],
    search: (ms: number) => [`A search took ${count(ms)} ms.`],
    slow: 'Close other programs, plug in the power lead, and check again.',
    needsChat: ['There is no working chat model to time.', 'See under Chatting.'],
    needsDatabase: ['There is no sound, up-to-date database to search.', 'See under Database.'],
  },
  login: {
    on: ['Linden starts by itself at sign-in, so reminders can ring.'],
    off: ['Reminders will not ring until someone opens Linden.', 'Switch it on under Settings, For your helper.'],
    needsApproval: ['The computer wants this approved first.', 'Allow Linden under Login Items in System Settings.'],
    unavailable: [
      'Opened in this way, Linden cannot start by itself.',
      'Open it each time the computer starts, or use the installed Linden.',
    ],
  },
  clock: {
    likely: (time: string) => [`The clock says ${time}, and nothing suggests that it is wrong.`],
    doubted: (time: string) => [
      `The clock says ${time}, which looks wrong.`,
      'Put the computer’s date and time right.',
    ],
  },
  settings: {
    sound: ['The settings could be read.'],
    unreadable: ['The file settings.json cannot be read.', 'Correct it, or delete it and choose the settings again.'],
  },
  policy: {
    none: ['No rules have been set.'],
    some: (rules: string) => [`These rules apply: ${rules}.`],
    needsLock: ['The rules require a lock, and this profile has none.', 'Open Linden and choose a password.'],
    unusable: ['The policy file cannot be used, so Linden will not start.', 'To see why, run: linden models list'],
    requireLock: 'a lock is required',
    keepsDays: (days: number) => `conversations are kept for ${days} ${days === 1 ? 'day' : 'days'}`,
    modelFolder: 'the models have a set folder',
    noDownloads: 'nothing may be downloaded',
  },
}

export type FindingWords = typeof findings
