import type { Language, Tool } from '../../shared/vocabulary.ts'
import { routingCues as en } from './en/routing.ts'
import { routingCues as sv } from './sv/routing.ts'

/** Plain words that overrule the fitted guesses at a request's tool and verb. Matched against her own words. */
export interface RoutingCues {
  /** Asks for a new thing of this kind, whatever the rest goes on to mention: "remind me to cancel the dentist". */
  makes: [Tool, RegExp][]
  /** Names a kind of thing that is already there: "my notes", "the message". */
  kinds: [Tool, RegExp][]
  /** Ends the words before the kind that something is to be put in. */
  into: RegExp
  /** May start another request, whose kind says nothing of this one. */
  further: RegExp
  /** Words that only this tool's requests have, though they are too weak to take a request from another. */
  belongs: Partial<Record<Tool, RegExp>>
  verbs: Record<'read' | 'change' | 'remove', RegExp>
  /** News that is a change or a removal only if she has such a thing saved: "the dentist is now at three". */
  news: Record<'change' | 'remove', RegExp>
  /** It is a further one, though she has one like it saved. */
  oneMore: RegExp
  /** Says what she herself has to do. */
  errand: RegExp
  /** Asks whom to ring, which is no request to ring or book. */
  asksNumber: RegExp
  asksWhen: RegExp
  /** Asks about her own affairs, and not about the world: "what did I", "who am I". */
  recalls: RegExp
  /** Words that a request turns on, whose typos are mended. */
  keyWords: string[]
  /** Real words that are a slip away from one of those. */
  lookalikes: Set<string>
  /** Words of asking, which do not say which thing. */
  asking: RegExp
}

export const routingCuesOf: Record<Language, RoutingCues> = { en, sv }
