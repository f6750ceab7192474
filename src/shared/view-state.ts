import type { AccessView, Closure } from './access-view.ts'
import type { BackupsView } from './backups-view.ts'
import type { Report } from './checkup-view.ts'
import type { ChooserView } from './chooser-view.ts'
import type { PhoneNumber } from './phone-numbers.ts'
import type { DeletionView } from './deletion-view.ts'
import type { DictationView } from './dictation-view.ts'
import type { DoneView } from './done-view.ts'
import type { ExchangeView } from './exchange-view.ts'
import type { ExplanationView, FoundView } from './memory-view.ts'
import type { ModelFilesView } from './model-files-view.ts'
import type { PreferencesView } from './preferences-view.ts'
import type { RingsView } from './rings-view.ts'
import type { SetUpView } from './set-up-view.ts'
import type { ThingsView } from './things-view.ts'
import type { TopicsView } from './topics-view.ts'
import type { Settings } from './settings.ts'
import type {
  CallStatus,
  ToolName,
  Category,
  Caveat,
  Language,
  MessageState,
  Offer,
  Role,
  SafetyKind,
  Subject,
} from './vocabulary.ts'

/** All that a window shows. Lists are windows onto the history, so its size does not grow with use. */
export interface ViewState {
  closed: Closure | null
  access: AccessView
  settings: Settings
  preferences: PreferencesView
  models: ModelStatus
  modelFiles: ModelFilesView
  stage: Stage
  draft: string
  transcript: Transcript
  /** The reply being written, in the pieces it arrived in, so that each costs a patch of its own size. */
  writing: { messageId: number; pieces: string[] } | null
  /** A message of hers is stored, but the disk will not take its answer. */
  isStalled: boolean
  things: ThingsView
  rings: RingsView
  setUp: SetUpView
  backups: BackupsView
  dictation: DictationView
  exchange: ExchangeView
  /** Null until a check has been started. */
  checkup: Report | null
  /** Null while no file or folder is being chosen. */
  chooser: ChooserView | null
  /** Null while the page is closed. */
  topics: TopicsView | null
  /** The results of her latest search. */
  found: FoundView | null
  /** For the one reply that she has asked about. */
  explanation: ExplanationView | null
  /** While she is being asked whether to delete a message. */
  deletion: DeletionView | null
  /** Newest first. */
  done: DoneView[]
  /** The open tasks' questions. The first is the one being asked. */
  questions: QuestionView[]
  /** What a new conversation offers to take up again. */
  unfinished: CardView | null
  keyPoints: KeyPointView[]
  cards: Listing<CardView> & { filter: Category | null; hasMore: boolean }
}

/** 1: the conversation. 2: key points too. 3: cards too. */
export type Stage = 1 | 2 | 3

/** Keyed by id, so that a new row does not shift, and so resend, its neighbours. */
export interface Listing<Row> {
  order: number[]
  byId: Record<number, Row>
}

export interface Transcript extends Listing<MessageView> {
  /** The card whose messages these are, or null for the conversation as it is now. */
  card: CardView | null
  hasEarlier: boolean
  hasLater: boolean
  /** Where to scroll. The window obeys each `serial` once. */
  scroll: { serial: number; place: Place | null; isMarked: boolean }
}

/** A message and how many pixels its top lies below the top of the transcript. Null stands for the end. */
export interface Place {
  messageId: number
  offset: number
}

export interface MessageView {
  id: number
  role: Role
  /** In an imported transcript. */
  speaker: string | null
  text: string
  /** Never her own words, nor a reply from code, which may quote them. */
  isMarkdown: boolean
  language: Language
  sentAt: number
  state: MessageState
  /** Its beat’s. Null while it is queued. */
  category: Category | null
  safety: SafetyKind | null
  /** What code has found in a letter of hers, or recalled for her question, shown after the reply. */
  notes: string[]
  numbers: PhoneNumber[]
  caveats: Caveat[]
  offers: Offer[]
  calls: CallView[]
  /** The line above the first message of a task or a help question. */
  opens: { category: Category; label: string } | null
  /** The line below its last message, unless the next one's opening line stands there. */
  closes: Category | null
}

export interface CallView {
  id: number
  tool: string
  action: string
  status: CallStatus
  parameters: unknown
  /** It wrote something, so it can be undone. False under the reply that only proposed it. */
  hasWritten: boolean
}

export interface QuestionView {
  taskId: number
  tool: ToolName
  status: 'needs-detail' | 'awaiting-confirmation'
  language: Language
  /** The reply that put it, which an answer must name. Null while it waits its turn. */
  askedIn: number | null
  text: string
  /** For a proposal, the exact values that she is saying yes to. */
  details: string[]
  choices: string[]
  /** Lines to choose among, by ticking or by number. */
  ticks?: string[]
}

export interface KeyPointView {
  messageId: number
  voice: Role | 'letter'
  /** In an imported transcript. */
  speaker: string | null
  text: string
}

export interface CardView {
  id: number
  category: Category
  subject: Subject | null
  title: string
  /** The title of the card that this one is a subtopic of. */
  partOf: string | null
  startedAt: number
  isUnfinished: boolean
  isNew: boolean
  /** Only for a long, finished card. */
  inShort: string | null
}

export type ModelProblem = 'connection' | 'refused' | 'forbidden' | 'damaged' | 'disk' | 'load' | 'cannotRun'

export type DownloadStatus =
  | { phase: 'preparing' }
  | { phase: 'fetching'; percent: number; megabytes: number }
  | { phase: 'failed'; problem: ModelProblem }

/** The state of the chat model, or of the download that comes before it. */
export type ModelStatus = DownloadStatus | { phase: 'off' | 'missing' | 'loading' | 'ready' }

export function rowsOf<Row>({ order, byId }: Listing<Row>): Row[] {
  return order.flatMap((id) => byId[id] ?? [])
}
