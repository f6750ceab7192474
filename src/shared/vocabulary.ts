export const LANGUAGES = ['en', 'sv'] as const
export type Language = (typeof LANGUAGES)[number]

export const COUNTRIES = ['GB', 'SE', 'US'] as const
export type Country = (typeof COUNTRIES)[number]

/** Shown as Chat, Task and App help. */
export const CATEGORIES = ['regular', 'function', 'meta'] as const
export type Category = (typeof CATEGORIES)[number]

export type Role = 'user' | 'assistant'

/** Her message is `queued` until its turn comes. The other states before `done` belong to replies. */
export type MessageState = 'queued' | 'writing' | 'stopped' | 'interrupted' | 'failed' | 'done'

export type BeatType = 'question-answer' | 'task-execution' | 'clarification' | 'chitchat' | 'topic-exploration'
export type BeatStatus = 'complete' | 'incomplete' | 'tentative'

export const SAFETY_KINDS = ['emergency', 'self-harm', 'scam', 'medication'] as const
export type SafetyKind = (typeof SAFETY_KINDS)[number]

export const SCAM_SIGNS = [
  'hurry',
  'threat',
  'codes',
  'payment',
  'prize',
  'newNumber',
  'secrecy',
  'remote',
  'link',
] as const
export type ScamSign = (typeof SCAM_SIGNS)[number]

export const TOOLS = [
  'reminders',
  'calendar',
  'lists',
  'contacts',
  'notes',
  'bills',
  'message',
  'calculate',
  'convert',
  'clock',
] as const
export type Tool = (typeof TOOLS)[number]
/** The letters tool is started by a pasted letter, never by a request. */
export type ToolName = Tool | 'letters'

export type CallStatus = 'pending' | 'awaiting-confirmation' | 'running' | 'success' | 'failed' | 'cancelled' | 'undone'

// prettier-ignore
export const HELP_TOPICS = [
  'start', 'identity', 'trust', 'privacy', 'size', 'colours', 'language', 'voice', 'cards', 'keyPoints', 'lines',
  'unfinished', 'find', 'new', 'send', 'delete', 'backup', 'print', 'emergency', 'tasks', 'other',
] as const
export type HelpTopic = (typeof HELP_TOPICS)[number]

/** What a card's icon shows. */
export const SUBJECTS = [
  'food',
  'garden',
  'family',
  'health',
  'animals',
  'travel',
  'money',
  'home',
  'music',
  'books',
  'games',
  'weather',
] as const
export type Subject = (typeof SUBJECTS)[number]

/** A button under a written reply, which does there and then what the reply describes. */
export type Offer =
  'biggerText' | 'smallerText' | 'otherLanguage' | 'asTask' | 'asTalk' | 'openLetter' | 'myThings' | 'voice' | 'themes'

/** A line that code adds under a reply from the model. */
export type Caveat = 'fallible' | 'partlyRead' | 'nothingDone' | 'noRecall'
