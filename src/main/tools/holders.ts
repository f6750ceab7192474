import type { Tool } from '../../shared/vocabulary.ts'
import { stemsOf } from '../language/cues.ts'
import { routingCuesOf } from '../language/routing.ts'
import { READ_LENGTH } from '../language/text.ts'
import { without } from '../language/verbatim.ts'
import type { Request } from '../understanding/routing.ts'
import type { Verb } from '../understanding/verbs.ts'
import { readWhen } from '../understanding/when/read-when.ts'
import { dueIn } from './bills/due.ts'
import { namedIn } from './bills/payee.ts'
import { upcoming } from './calendar/entries.ts'
import { labelOf } from './contacts/finding.ts'
import { SEARCHED_LENGTH } from './notes/finding.ts'
import { changesAnything, clauseWithNewTime, readRevision } from './scheduling/revision.ts'
import { clausesOf } from './scheduling/subject.ts'
import type { Scene } from './tool.ts'

/** The tools whose things are easily taken for one another's. */
const HOLDERS = ['calendar', 'reminders', 'bills', 'lists', 'notes'] as const
/** How much of a clause must name a saved thing. It takes more to show that what looks new is not. */
const LEAST_SHARE = { toFind: 0.33, toOverrule: 0.6 }

function namesHeldBy(tool: Tool, scene: Scene): string[] {
  const { things } = scene
  const names: Partial<Record<Tool, () => string[]>> = {
    calendar: () => upcoming(scene).map(({ title }) => title),
    reminders: () => things.reminders.all().map(({ text }) => text),
    bills: () => things.bills.all().map(({ payee }) => payee),
    lists: () => things.items.all().map(({ text }) => text),
    notes: () => things.notes.all().map(({ text }) => text.slice(0, SEARCHED_LENGTH)),
    contacts: () => things.contacts.all().map(labelOf),
  }
  return names[tool]?.() ?? []
}

/** Stricter than a tool's own matching, since "vattengympa" must not lead to the water bill. */
function isSameStem(first: string, second: string): boolean {
  return Math.abs(first.length - second.length) <= 1 && (first.startsWith(second) || second.startsWith(first))
}

/** The most words that any one clause shares with any one of a tool's things. */
function fitOf(tool: Tool, clauses: string[][], leastShare: number, scene: Scene): number {
  const fits = namesHeldBy(tool, scene).flatMap((name) => {
    const stems = stemsOf(name, scene.language)
    return clauses.map((said) => {
      const shared = said.filter((word) => stems.some((stem) => isSameStem(word, stem))).length
      return shared >= said.length * leastShare ? shared : 0
    })
  })
  return fits.reduce((best, fit) => Math.max(best, fit), 0)
}

/** The tools that may take the request from the guessed one. */
function rivalsOf({ tool, verb, text, isNamed }: Request, scene: Scene): readonly Tool[] {
  const { belongs, asksWhen } = routingCuesOf[scene.language]
  const timed = ['calendar', 'reminders', 'bills'] as const
  if (isNamed || belongs[tool]?.test(text) || ['message', 'calculate', 'convert'].includes(tool)) return []
  if (verb === 'read' && readWhen(text, scene).date !== null) return []
  if (verb === 'read' && asksWhen.test(text)) return tool === 'clock' ? timed : [...timed, 'notes']
  if (tool === 'clock') return []
  if (verb === 'read') return tool === 'lists' ? [] : HOLDERS.filter((each) => each !== 'lists')
  if (verb === 'remove') return HOLDERS
  if (tool === 'contacts') return []
  return changesAnything(readRevision(text, scene).revision) ? timed : ['notes']
}

/** With a date of its own it may be the next bill from the same payee. */
function isAboutSavedBill(text: string, scene: Scene): boolean {
  return namedIn(text, scene.things.bills.all(), scene.language).length > 0 && dueIn(text, scene).due === null
}

/** What she wants done if the thing turns out to be saved already. */
function verbIfHeld(guess: Verb, text: string, scene: Scene): Verb {
  const { news, verbs } = routingCuesOf[scene.language]
  if (guess === 'remove') return !verbs.remove.test(text) && clauseWithNewTime(text, scene) ? 'change' : guess
  if (guess === 'read') return guess
  return (['change', 'remove'] as const).find((each) => news[each].test(text)) ?? guess
}

/** Sends a request about something that she has saved to the tool that really holds it. */
export function withHolder(request: Request, scene: Scene): Request {
  if (request.verb === 'outside') return request
  const { language } = scene
  const { asking } = routingCuesOf[language]
  const text = request.text.slice(0, READ_LENGTH)
  const verb = verbIfHeld(request.verb, text, scene)
  // A draft may say that something is off, and so may a change to one.
  if (verb === 'add' || request.tool === 'message') return request

  const clauses = clausesOf(readWhen(text, scene).rest, language).map((clause) =>
    stemsOf(without(asking, clause), language).filter((stem) => /\p{L}/u.test(stem)),
  )
  const leastShare = request.verb === 'add' ? LEAST_SHARE.toOverrule : LEAST_SHARE.toFind
  const own = fitOf(request.tool, clauses, request.verb === 'add' ? leastShare : 0, scene)
  const [best] = rivalsOf({ ...request, verb, text }, scene)
    .map((tool) => ({ tool, fit: fitOf(tool, clauses, leastShare, scene) }))
    .sort((first, second) => second.fit - first.fit)
  if (best && best.fit > own) return { ...request, tool: best.tool, verb }
  return own > 0 || (request.tool === 'bills' && isAboutSavedBill(text, scene)) ? { ...request, verb } : request
}
