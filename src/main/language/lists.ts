import type { Language } from '../../shared/vocabulary.ts'
import { listCues as en } from './en/lists.ts'
import { listCues as sv } from './sv/lists.ts'

/** Every pattern is matched against her own words, with their case and punctuation. */
export interface ListCues {
  /** Ways to speak of a list, the surest first. The group `name`, where there is one, says which. */
  mentions: RegExp[]
  /** The name to keep for a list that she spoke of as "the garden list". */
  nameFrom: (mentioned: string) => string
  shopping: RegExp
  todo: RegExp
  /** What is left of a name that names no list in particular. */
  anyList: RegExp

  /** Items follow these. */
  put: RegExp
  need: RegExp
  order: RegExp
  /** Items come before these. */
  putIt: RegExp
  usedUp: RegExp
  /** Ends the words before a `put` or `need` that she does not mean. */
  negation: RegExp
  /** Starts something that is to be left out. */
  unwanted: RegExp
  /** Takes back the item before it. */
  correction: RegExp
  /** Where the items end and she talks on. */
  digression: RegExp
  /** Leads from her news to what she wants done about it. */
  consequence: RegExp
  and: RegExp
  /** Ends words that are items too, before a `put` or `need`. */
  joined: RegExp
  /** One thing, in spite of its "and". */
  pair: RegExp
  leadingFiller: RegExp
  trailingFiller: RegExp
  /** Stands for something that was named elsewhere. */
  pronoun: RegExp
  /** Shows that the words are a remark and not an item. */
  remark: RegExp
  /** Says more about the item before it. */
  afterthought: RegExp
  /** Everyday goods, by which a list with no commas is divided. */
  goods: RegExp
  /** Two goods that make a third. */
  compound: RegExp
  number: RegExp
  measure: RegExp
  quality: RegExp
  jobVerb: RegExp
  /** Belongs on the to-do list even if she names no list. */
  job: RegExp

  read: RegExp
  /** Asks whether one thing is on the list. */
  lookUp: RegExp
  tick: RegExp
  /** Says that it is bought or done, without asking for anything. */
  finished: RegExp
  untick: RegExp
  replace: RegExp
  remove: RegExp
  /** Orders so plain that they count in a message that otherwise reads as chat. */
  tickOrder: RegExp
  removeOrder: RegExp
  reword: RegExp
  /** An order that leaves the item unnamed: "take it off". */
  bareOrder: RegExp
  /** "No milk on the list". */
  noneOf: RegExp
  /** Asks in passing what is on a list. */
  wondering: RegExp
  clear: RegExp
  everything: RegExp
  both: RegExp
  except: RegExp
  /** Marks a follow-up as more of the same. */
  more: RegExp
}

export const listCuesOf: Record<Language, ListCues> = { en, sv }
