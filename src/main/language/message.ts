import type { Occasion } from '../../shared/messages/tools/message.ts'
import type { Language } from '../../shared/vocabulary.ts'
import { messageCues as en } from './en/message.ts'
import { messageCues as sv } from './sv/message.ts'

/** How the words after a recipient are to be read: "that I am late", "if she is well", "to ring me", "for a refund". */
export type Lead = 'statement' | 'whether' | 'question' | 'order' | 'purpose' | 'wish' | 'topic' | 'reason'

/** How people ask for something to be written. Patterns are matched against the text as she wrote it. */
export interface MessageCues {
  /** Words of asking and kinds of message, which name no recipient. */
  requestWords: Set<string>
  /** What a recipient follows, the surest first. */
  beforeRecipient: RegExp[]
  articles: Set<string>
  /** Words that are "my" only before a relation: "me sister", but "write me something". */
  objects: Set<string>
  /** A request that ends like this is followed by the message itself: "text Huw". */
  dictating: RegExp
  /** A request that ends like this passes on an order: "tell Huw to ring". */
  ordering: RegExp
  /** Words that only a whole sentence starts with. */
  sentenceStart: RegExp
  /** Words that show that the pronoun before them owns nothing: "meet her at six". */
  afterObject: RegExp
  /** Where an addition goes, which is no part of it. */
  position: RegExp
  /** Leads up to her answer to who it is for. */
  addressing: RegExp
  asking: RegExp
  /** Words between a recipient and what is to be said, which add nothing. */
  link: RegExp
  /** Each is tried at the start of what is to be said, in this order. */
  leads: [Lead, RegExp][]
  /** What is to be said follows this, wherever it stands. */
  saying: RegExp
  /** From here on she speaks to Linden, not to the recipient. */
  aside: RegExp
  occasions: [Occasion, RegExp][]
  organisation: RegExp
  /** The pronouns that may stand for the recipient, with their direct forms. Null where that form is uncertain. */
  pronouns: Record<string, string | null>[]
  /** A pronoun that is an owner before a noun, and its direct form then. */
  owners: Record<string, string>
  /** Mends verbs after a changed pronoun. */
  agreements: [RegExp, string][]
  /** Mends spelling and word order in a clause that becomes a sentence. */
  mainClause: [RegExp, string][]
  verbs: Record<'add' | 'read' | 'change' | 'remove', RegExp>
  /** The ways to point out a saved message, with the groups `to`, `owner` and `topic`, and the plainest of them. */
  reference: (addressees: string) => RegExp
  theMessage: string
  /** "The message", where she says elsewhere whom it is to. */
  unnamed: RegExp
  /** Starts a question about a message, which is never an order to change it. */
  askingAbout: RegExp
  /** What she wants done, in words where `theMessage` stands for the one that she means. */
  ofSaved: Record<'read' | 'change' | 'remove', RegExp>
  /** Starts a new message as one would head it: "message to Huw". */
  heading: RegExp
  /** "The letter to", with the group `fresh` for what follows. */
  savedTo: RegExp
  /** An answer that starts like this is what to write, even if it looks like a request. */
  reporting: RegExp
  /** Starts a change to the message just shown, and could not be meant for a list or a reminder. */
  followUp: RegExp
  all: RegExp
  latest: RegExp
  /** "In the letter to Karin", which says where to change and not what. */
  place: RegExp
  edits: {
    /** Each has the groups `old` and `fresh`. */
    replace: RegExp[]
    /** The rest have the group `fresh`, or for `remove`, `old`. */
    recipient: RegExp
    signature: RegExp
    greeting: RegExp
    closing: RegExp
    remove: RegExp
    add: RegExp
    swap: RegExp
    /** Comes before what the whole message is to ask: "so it asks him". */
    report: RegExp
    /** New words for the whole message. */
    rewrite: RegExp
  }
  /** Stands for words that she has said elsewhere, and is itself nothing to add. */
  pointer: RegExp
  lastSentence: RegExp
  firstSentence: RegExp
  /** "The bit about", before words that point out a whole sentence. */
  passage: RegExp
  theWord: RegExp
  weekday: RegExp
  /** Kinds of word that stand in for one another, so that "make it Friday" needs no old word. */
  alike: RegExp[]
  tone: RegExp
}

export const messageCuesOf: Record<Language, MessageCues> = { en, sv }
