import type { Language, Tool } from '../../shared/vocabulary.ts'
import { routingCuesOf } from '../language/routing.ts'
import { READ_LENGTH } from '../language/text.ts'
import { before, tidied } from '../language/verbatim.ts'
import type { Verb } from './verbs.ts'

export interface Request {
  tool: Tool
  verb: Verb
  text: string
  /** She has said which kind of thing it is, so the tool is no guess. */
  isNamed: boolean
}

const KEEP_NOTHING: Tool[] = ['calculate', 'convert', 'clock']
/** In a longer sum or question about the date, "the bill" or "the calendar" is only part of the story. */
const LONGEST_PLAIN = 60

/** Lets her plain words overrule the fitted guesses at the tool and the verb. */
export function routed(guess: Omit<Request, 'isNamed'>, language: Language): Request {
  const { makes, kinds, into, further, verbs, asksNumber } = routingCuesOf[language]
  const { text } = guess
  const words = tidied(text.slice(0, READ_LENGTH))
  const [made] = makes.find(([, cue]) => cue.test(words)) ?? []
  if (made) return { text, tool: made, verb: guess.verb === 'outside' ? 'outside' : 'add', isNamed: true }
  if (asksNumber.test(words)) return { text, tool: 'contacts', verb: 'read', isNamed: true }
  if (guess.verb === 'outside') return { ...guess, isNamed: false }

  const plainVerb = (['read', 'change', 'remove'] as const).find((each) => verbs[each].test(words))
  // "Delete the last sentence" is a change.
  const verb = plainVerb === 'remove' && guess.verb === 'change' ? 'change' : (plainVerb ?? guess.verb)
  if (KEEP_NOTHING.includes(guess.tool) && words.length > LONGEST_PLAIN)
    return { text, tool: guess.tool, verb, isNamed: false }

  // A new thing may be about any kind, as "pay the gas bill" is. Only where it is to be put counts.
  const counts = (cue: RegExp) => verb !== 'add' || (guess.tool !== 'reminders' && into.test(before(words, cue).trim()))
  const named = kinds.filter(([, cue]) => cue.test(before(words, further)) && counts(cue)).map(([tool]) => tool)
  const tool = named.includes(guess.tool) ? guess.tool : (named[0] ?? guess.tool)
  return { text, tool, verb, isNamed: named.length > 0 }
}
