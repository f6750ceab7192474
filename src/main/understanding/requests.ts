import { partsOf, type Intent } from '../../shared/intents.ts'
import type { Tool } from '../../shared/vocabulary.ts'
import { stemsOf } from '../language/cues.ts'
import { routingCuesOf } from '../language/routing.ts'
import { TASK_CUES } from '../language/task-cues.ts'
import { plain } from '../language/text.ts'
import { withKeyWordsMended } from '../language/typos.ts'
import { saysAnything } from '../tools/scheduling/timing.ts'
import { beforehand, repeated } from './leaning.ts'
import { read } from './reading.ts'
import { routed, type Request } from './routing.ts'
import { verbOf } from './verbs.ts'
import { readWhen } from './when/read-when.ts'
import type { Reference } from './when/when.ts'

const IS_REQUEST_ABOVE = 0.7

export function toolOf(intent: Intent): Tool | null {
  const parts = partsOf(intent)
  return parts.family === 'task' ? parts.kind : null
}

/** The requests in a message for `tool`. It is parted only where the second half is unmistakably one of its own. */
export function requestsIn(typed: string, tool: Tool, vector: Float32Array | null, reference: Reference): Request[] {
  const cues = TASK_CUES[reference.language]
  const text = withKeyWordsMended(typed, reference.language)
  for (const joint of text.matchAll(cues.joint)) {
    const [left, right] = [text.slice(0, joint.index), text.slice(joint.index + joint[0].length)]
    const isAgain = cues.again.test(plain(right))
    if (!isAgain && !cues.request.test(plain(right))) continue
    const [first, second] = [read(left, null), read(right, null)]
    const firstTool = toolOf(first.intents.function) ?? tool
    const secondTool = isAgain ? firstTool : (toolOf(second.intents.function) ?? tool)
    if (!isAgain && second.odds.function < IS_REQUEST_ABOVE) continue

    const [nearest = ''] = right.split(cues.joint)
    const leansBack =
      (cues.dayBefore.test(nearest) || cues.lengthBefore.test(nearest)) && saysAnything(readWhen(left, reference))
    const isNews =
      first.odds.function < IS_REQUEST_ABOVE || (firstTool === secondTool && !asksForSomething(left, reference))
    // In "the bins go on Friday, remind me the night before", the first half only says what and when.
    if (leansBack && isNews) return requestsIn(beforehand(right, left, reference), secondTool, null, reference)
    if (secondTool === 'reminders' && !isAgain && !leansBack && isTimedErrand(left, reference))
      return [{ tool: secondTool, verb: 'add', text, isNamed: true }]
    // "The gas bill has come. Add it to my bills" is one request, and so is "I am out at three. Remind me".
    const asksTwice = isAgain || leansBack || (asksForSomething(left, reference) && namesSomething(right, reference))
    if (!asksTwice || first.odds.function < IS_REQUEST_ABOVE) continue
    const rest = leansBack ? beforehand(right, left, reference) : isAgain ? repeated(right, left, reference) : right
    return [
      routed({ tool: firstTool, verb: verbOf(left, null), text: left }, reference.language),
      ...requestsIn(rest, secondTool, null, reference),
    ]
  }
  return [routed({ tool, verb: verbOf(text, vector), text }, reference.language)]
}

export function asksForSomething(text: string, { language }: Pick<Reference, 'language'>): boolean {
  const words = plain(text).split(' ')
  return words.some((_, start) => TASK_CUES[language].request.test(words.slice(start, start + 14).join(' ')))
}

/** "I need to add sugar to the jam at three" is what to remind her of, though it has the words of a request. */
function isTimedErrand(text: string, reference: Reference): boolean {
  const { errand, kinds } = routingCuesOf[reference.language]
  const ownDoing = errand.exec(text)
  if (!ownDoing || asksForSomething(text.slice(0, ownDoing.index), reference)) return false
  return !kinds.some(([, cue]) => cue.test(text)) && saysAnything(readWhen(text, reference))
}

function namesSomething(text: string, { language }: Reference): boolean {
  return !TASK_CUES[language].pronoun.test(plain(text)) && stemsOf(text, language).length > 1
}
