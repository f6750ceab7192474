import { isQuestion } from '../../language/cues.ts'
import { routingCuesOf } from '../../language/routing.ts'
import { editIn, LEAST_SHARE, TIMED, withHolder } from '../../tools/holders.ts'
import { fitOf } from '../../tools/naming.ts'
import type { Registry } from '../../tools/registry.ts'
import { clausesOf } from '../../tools/scheduling/subject.ts'
import type { Scene } from '../../tools/tool.ts'
import type { Reading } from '../../understanding/reading.ts'
import { requestsIn, toolOf } from '../../understanding/requests.ts'
import type { Request } from '../../understanding/routing.ts'

/** The lower the odds of a task, the plainer her words must be. */
const TASK_ODDS = { even: 0.4, fair: 0.25, slight: 0.005 }
const MOSTLY_ABOUT_LINDEN = 0.5

/** How much of a clause must name a saved thing. Null if no naming would make it a request. */
function shareNeeded({ tool, verb, text, isNamed }: Request, odds: number, scene: Scene): number | null {
  const { language } = scene
  const { asksWhen, recalls, verbs } = routingCuesOf[language]
  const clauses = clausesOf(text, language)
  const isFair = odds >= TASK_ODDS.fair
  if (verb === 'add' || verb === 'outside') return null
  if (verb === 'read') {
    const asks = clauses.some((clause) => isQuestion(clause, language) || asksWhen.exec(clause)?.index === 0)
    if (!asks && !(isFair && asksWhen.test(text))) return null
    if (isFair || isNamed) return LEAST_SHARE.toFind
    return asksWhen.test(text) || recalls.test(text) ? LEAST_SHARE.toOverrule : null
  }
  if (isFair || clauses.some((clause) => verbs[verb].test(clause))) return LEAST_SHARE.toFind
  // Food comes up in any chat, and "no coffee for me" says nothing of the list.
  return tool !== 'lists' && editIn(text, scene) === verb ? LEAST_SHARE.toOverrule : null
}

/** It only reads, or it waits for her yes. */
function isHarmless(request: Request, registry: Registry, scene: Scene): boolean {
  const tool = registry.tools[request.tool]
  const step = tool.next(tool.begin(request, scene), scene)
  if (!('call' in step)) return false
  const action = registry.actionOf(step.call.action)
  return 'propose' in action || !Object.values(action.access).includes('write')
}

/** Whether what was taken for chat, or left in doubt, asks about or changes something that she has saved. */
export function isAboutSavedThing(
  { text, reading, vector }: { text: string; reading: Reading; vector: Float32Array | null },
  registry: Registry,
  scene: Scene,
): boolean {
  const { odds, intents, isCertain } = reading
  const tool = toolOf(intents.function)
  if (!tool || isCertain || odds.function < TASK_ODDS.slight || odds.meta > MOSTLY_ABOUT_LINDEN) return false
  return requestsIn(text, tool, vector, scene)
    .map((request) => withHolder(request, scene))
    .every((request) => {
      const share = shareNeeded(request, odds.function, scene)
      if (share === null) return false
      // These tools know her things by day and by figure too, and an answer costs her less than a question.
      const isLookUp = odds.function >= TASK_ODDS.even && request.verb === 'read' && TIMED.includes(request.tool)
      return (isLookUp || fitOf(request.tool, request.text, share, scene) > 0) && isHarmless(request, registry, scene)
    })
}
