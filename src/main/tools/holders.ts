import type { Tool } from '../../shared/vocabulary.ts'
import { isQuestion } from '../language/cues.ts'
import { routingCuesOf } from '../language/routing.ts'
import { READ_LENGTH } from '../language/text.ts'
import type { Request } from '../understanding/routing.ts'
import type { Verb } from '../understanding/verbs.ts'
import { readWhen } from '../understanding/when/read-when.ts'
import { namedIn } from './bills/payee.ts'
import { detailsIn } from './bills/reading.ts'
import { candidatesIn as entriesIn } from './calendar/entries.ts'
import { fitOf } from './naming.ts'
import { candidatesIn as remindersIn } from './reminders/candidates.ts'
import { namedBy, spanOf } from './scheduling/picking.ts'
import { changesAnything, clauseWithNewTime, readRevision } from './scheduling/revision.ts'
import { clausesOf } from './scheduling/subject.ts'
import type { Scene } from './tool.ts'

export const TIMED: readonly Tool[] = ['calendar', 'reminders', 'bills']
/** How much of a clause must name a saved thing. It takes more to show that what looks new, or like chat, is not. */
export const LEAST_SHARE = { toFind: 0.33, toOverrule: 0.6 }

/** The tools that may take the request from the guessed one. */
function rivalsOf({ tool, verb, text, isNamed }: Request, scene: Scene): readonly Tool[] {
  const { belongs, asksWhen } = routingCuesOf[scene.language]
  if (isNamed || belongs[tool]?.test(text) || ['message', 'calculate', 'convert'].includes(tool)) return []
  if (verb === 'read' && readWhen(text, scene).date !== null) return []
  if (verb === 'read' && asksWhen.test(text)) return tool === 'clock' ? TIMED : [...TIMED, 'notes']
  if (tool === 'clock') return []
  if (verb === 'read') return tool === 'lists' ? [] : [...TIMED, 'notes']
  if (verb === 'remove') return [...TIMED, 'lists', 'notes']
  const { revision } = readRevision(text, scene)
  if (tool === 'contacts') return revision.swap || revision.name ? ['calendar', 'reminders'] : []
  if (changesAnything(revision)) return TIMED
  return revision.swap ? ['notes', 'lists', 'calendar', 'reminders'] : ['notes', 'bills']
}

/** "Nothing is written for Sunday" would mislead her when it is the other of the two that has something then. */
function holderOfDay({ tool, verb, text, isNamed }: Request, scene: Scene): Tool | undefined {
  const span = spanOf(readWhen(text, scene))
  const isOpen = verb === 'read' && !isNamed && !routingCuesOf[scene.language].belongs[tool]?.test(text)
  if (!span || !isOpen || (tool !== 'calendar' && tool !== 'reminders')) return undefined
  const candidates = { calendar: entriesIn(scene), reminders: remindersIn(scene) }
  return ([tool, 'calendar', 'reminders'] as const).find((each) =>
    candidates[each].some(({ fallsWithin }) => fallsWithin(span)),
  )
}

/** The diary and the reminders are easily mixed up, and their own matching finds "tomaterna" in "tomatvattningen". */
function holderOfLikeName({ tool, verb, text, isNamed }: Request, scene: Scene): Tool | undefined {
  if (verb !== 'change' || isNamed || (tool !== 'calendar' && tool !== 'reminders')) return undefined
  const candidates = { calendar: entriesIn(scene), reminders: remindersIn(scene) }
  const { rest } = readWhen(text, scene)
  return ([tool, 'calendar', 'reminders'] as const).find(
    (each) => namedBy(rest, candidates[each], scene.language).length > 0,
  )
}

/** With both an amount and a date of its own it may be the next bill from the same payee. */
function isAboutSavedBill(text: string, scene: Scene): boolean {
  const { amount, due } = detailsIn(text, scene).details
  return namedIn(text, scene.things.bills.all(), scene.language).length > 0 && !(amount && due)
}

/** The change or removal that her words plainly tell of or ask for, in any clause. */
export function editIn(text: string, { language }: Scene): Verb | undefined {
  const { news, verbs } = routingCuesOf[language]
  const clauses = clausesOf(text, language)
  return (['change', 'remove'] as const).find(
    (verb) => news[verb].test(text) || clauses.some((clause) => verbs[verb].test(clause)),
  )
}

/** What she wants done if the thing turns out to be saved already. */
function verbIfHeld({ tool, verb, text, isNamed }: Request, scene: Scene): Verb {
  const { news, verbs, asksWhen, oneMore } = routingCuesOf[scene.language]
  const { revision } = readRevision(text, scene)
  if (verb === 'remove') {
    if (verbs.remove.test(text)) return verb
    if (clauseWithNewTime(text, scene) || (news.change.test(text) && changesAnything(revision))) return 'change'
    return !editIn(text, scene) && asksWhen.test(text) && isQuestion(text, scene.language) ? 'read' : verb
  }
  if (verb === 'read') return news.remove.test(text) && !isQuestion(text, scene.language) ? 'remove' : verb
  // "Remind me that the dentist is off" is a new reminder.
  const isPlainlyNew =
    verb === 'add' && (oneMore.test(text) || (isNamed && !news.change.test(text) && tool !== 'bills'))
  const { swap } = revision
  const replacesItsWord = swap !== null && tool === 'calendar' && fitOf(tool, swap.from, 1, scene) > 0
  return isPlainlyNew ? verb : replacesItsWord ? 'change' : (editIn(text, scene) ?? verb)
}

/** Sends a request about something that she has saved to the tool that really holds it. */
export function withHolder(request: Request, scene: Scene): Request {
  // A draft may say that something is off, and so may a change to one.
  if (request.verb === 'outside' || request.tool === 'message') return request
  const text = request.text.slice(0, READ_LENGTH)
  const verb = verbIfHeld({ ...request, text }, scene)
  if (verb === 'add') return request

  const leastShare = request.verb === 'add' ? LEAST_SHARE.toOverrule : LEAST_SHARE.toFind
  const own = fitOf(request.tool, text, request.verb === 'add' ? leastShare : 0, scene)
  const [best] = rivalsOf({ ...request, verb, text }, scene)
    .map((tool) => ({ tool, fit: fitOf(tool, text, leastShare, scene) }))
    .sort((first, second) => second.fit - first.fit)
  if (best && best.fit > own) return { ...request, tool: best.tool, verb }
  const other = own === 0 && (holderOfDay({ ...request, text }, scene) ?? holderOfLikeName({ ...request, text }, scene))
  if (other) return { ...request, tool: other }
  return own > 0 || (request.tool === 'bills' && isAboutSavedBill(text, scene)) ? { ...request, verb } : request
}
