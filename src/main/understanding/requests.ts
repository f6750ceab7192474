import { subDays } from 'date-fns'
import { partsOf, type Intent } from '../../shared/intents.ts'
import { dateOf, momentOf } from '../../shared/local-time.ts'
import type { Tool } from '../../shared/vocabulary.ts'
import { stemsOf } from '../language/cues.ts'
import { TASK_CUES } from '../language/task-cues.ts'
import { plain } from '../language/text.ts'
import { read } from './reading.ts'
import { verbOf, type Verb } from './verbs.ts'
import { readWhen } from './when/read-when.ts'
import type { Reference } from './when/when.ts'

export interface Request {
  tool: Tool
  verb: Verb
  text: string
}

const IS_REQUEST_ABOVE = 0.7

export function toolOf(intent: Intent): Tool | null {
  const parts = partsOf(intent)
  return parts.family === 'task' ? parts.kind : null
}

/** The requests in a message for `tool`. It is parted only where the second half is unmistakably one of its own. */
export function requestsIn(text: string, tool: Tool, vector: Float32Array | null, reference: Reference): Request[] {
  const cues = TASK_CUES[reference.language]
  for (const joint of text.matchAll(cues.joint)) {
    const [left, right] = [text.slice(0, joint.index), text.slice(joint.index + joint[0].length)]
    const isAgain = cues.again.test(plain(right))
    if (!isAgain && !cues.request.test(plain(right))) continue
    const [first, second] = [read(left, null), read(right, null)]
    if (first.odds.function < IS_REQUEST_ABOVE || (!isAgain && second.odds.function < IS_REQUEST_ABOVE)) continue

    const firstTool = toolOf(first.intents.function) ?? tool
    const secondTool = isAgain ? firstTool : (toolOf(second.intents.function) ?? tool)
    // "The gas bill has come. Add it to my bills" is one request, and so is "I am out at three. Remind me".
    const leansBack = cues.dayBefore.test(right)
    const asksTwice = isAgain || leansBack || (asksForSomething(left, reference) && namesSomething(right, reference))
    if (!asksTwice || (leansBack && firstTool === secondTool)) continue
    const rest = leansBack ? withDayBefore(right, left, reference) : right
    return [{ tool: firstTool, verb: verbOf(left, null), text: left }, ...requestsIn(rest, secondTool, null, reference)]
  }
  return [{ tool, verb: verbOf(text, vector), text }]
}

export function asksForSomething(text: string, { language }: Pick<Reference, 'language'>): boolean {
  const words = plain(text).split(' ')
  return words.some((_, start) => TASK_CUES[language].request.test(words.slice(start, start + 14).join(' ')))
}

function namesSomething(text: string, { language }: Reference): boolean {
  return !TASK_CUES[language].pronoun.test(plain(text)) && stemsOf(text, language).length > 1
}

/** Spells out "the evening before" from the request that it leans on, and lends it that request's subject. */
function withDayBefore(text: string, before: string, reference: Reference): string {
  const { date, rest } = readWhen(before, reference)
  if (!date) return text
  const { dayBefore, about } = TASK_CUES[reference.language]
  const dated = text.replace(dayBefore, (_, part: string) => `${dateOf(subDays(momentOf(date), 1))} ${part}`)
  return `${dated} ${about(rest)}`
}
