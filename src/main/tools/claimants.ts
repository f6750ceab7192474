import type { Tool } from '../../shared/vocabulary.ts'
import { isQuestion } from '../language/cues.ts'
import { noteCuesOf } from '../language/notes.ts'
import { routingCuesOf } from '../language/routing.ts'
import { READ_LENGTH } from '../language/text.ts'
import { withKeyWordsMended } from '../language/typos.ts'
import { tidied } from '../language/verbatim.ts'
import { asCategory, type Reading } from '../understanding/reading.ts'
import { toolOf } from '../understanding/requests.ts'
import { routed } from '../understanding/routing.ts'
import { readWhen } from '../understanding/when/read-when.ts'
import { contactVerbIn } from './contacts/verb.ts'
import { TIMED } from './holders.ts'
import { editOfNamedItem } from './lists/task.ts'
import { withPlainReference } from './message/reference.ts'
import { messageVerbIn } from './message/verb.ts'
import { noteVerbIn } from './notes/verb.ts'
import { saysAnything } from './scheduling/timing.ts'
import type { Scene } from './tool.ts'

/** Each answers only if her words both name something that it holds and say what to do with it. */
const CLAIMANTS: [Tool, (text: string, scene: Scene) => string | null][] = [
  ['message', messageVerbIn],
  ['lists', editOfNamedItem],
  ['notes', noteVerbIn],
  ['contacts', contactVerbIn],
]

/** "My insurance card is in the tin" has no sum and nothing paid in it, so it is no bill. */
function isOnlyAFact(text: string, { language }: Scene): boolean {
  const { keep, placed } = noteCuesOf[language]
  const isAboutPaying = /\d/.test(text) || routingCuesOf[language].belongs.bills?.test(text)
  return !isAboutPaying && !isQuestion(text, language) && (keep.test(text) || placed.test(text))
}

/** The tool for a request that the networks have given to a neighbour. */
function rightfulTool(guess: Tool | null, text: string, scene: Scene): Tool | undefined {
  if (guess === 'bills' && isOnlyAFact(text, scene)) return 'notes'
  return (guess === 'notes' || guess === 'contacts') && withPlainReference(text, scene).isDefinite
    ? 'message'
    : undefined
}

/** The networks cannot see what she has saved, so "bread can come off" is chat to them until a list claims it. */
export function withClaim(reading: Reading, said: string, scene: Scene): Reading {
  const { language } = scene
  if (reading.category === 'meta' || (reading.isCertain && reading.category === 'regular')) return reading
  const text = tidied(withKeyWordsMended(said.slice(0, READ_LENGTH), language))
  const guess = reading.category === 'function' ? toolOf(reading.intents.function) : null
  if (guess && TIMED.includes(guess) && saysAnything(readWhen(text, scene))) return reading

  const claims = [
    ...CLAIMANTS.flatMap(([tool, claim]) => (claim(text, scene) ? [tool] : [])),
    rightfulTool(guess, text, scene),
  ]
  const tool = claims.find((each) => each && routed({ tool: each, verb: 'change', text }, language).tool === each)
  return tool
    ? asCategory({ ...reading, intents: { ...reading.intents, function: `task.${tool}` } }, 'function')
    : reading
}
