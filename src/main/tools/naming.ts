import type { Language, Tool } from '../../shared/vocabulary.ts'
import { stemsOf } from '../language/cues.ts'
import { routingCuesOf } from '../language/routing.ts'
import { without } from '../language/verbatim.ts'
import { withDigits } from '../understanding/numbers.ts'
import { readWhen } from '../understanding/when/read-when.ts'
import { upcoming } from './calendar/entries.ts'
import { labelOf } from './contacts/finding.ts'
import { SEARCHED_LENGTH } from './notes/finding.ts'
import { clausesOf, inUsualWords } from './scheduling/subject.ts'
import type { Scene } from './tool.ts'

function namesHeldBy(tool: Tool, scene: Scene): string[] {
  const { things } = scene
  const names: Partial<Record<Tool, () => string[]>> = {
    calendar: () => upcoming(scene).map(({ title }) => title),
    reminders: () => things.reminders.all().map(({ text }) => text),
    bills: () => things.bills.all().map(({ payee }) => payee),
    lists: () => things.items.all().map(({ text }) => text),
    notes: () => things.notes.all().map(({ text }) => text.slice(0, SEARCHED_LENGTH)),
    contacts: () => things.contacts.all().map(labelOf),
    message: () => things.drafts.all().map(({ to, body }) => `${to} ${body.slice(0, SEARCHED_LENGTH)}`),
  }
  return names[tool]?.() ?? []
}

/** Stricter than a tool's own matching, since "vattengympa" must not lead to the water bill. */
function isSameStem(first: string, second: string): boolean {
  return Math.abs(first.length - second.length) <= 1 && (first.startsWith(second) || second.startsWith(first))
}

function namingStems(text: string, language: Language): string[] {
  return stemsOf(withDigits(inUsualWords(text, language), language), language).filter((stem) => /\p{L}/u.test(stem))
}

/**
 * How well her words name something that a tool holds: the most words that one clause shares with one thing. A clause
 * counts only if they are `leastShare` of what it names.
 */
export function fitOf(tool: Tool, text: string, leastShare: number, scene: Scene): number {
  const { language } = scene
  const { asking, news } = routingCuesOf[language]
  const clauses = clausesOf(readWhen(text, scene).rest, language).map((clause) => ({
    all: namingStems(clause, language),
    telling: namingStems(
      [news.change, news.remove, asking].reduce((left, cue) => without(cue, left), inUsualWords(clause, language)),
      language,
    ),
  }))
  const fits = namesHeldBy(tool, scene).flatMap((name) => {
    const stems = namingStems(name, language)
    const shared = (said: string[]) => said.filter((word) => stems.some((stem) => isSameStem(word, stem))).length
    return clauses.map(({ all, telling }) =>
      shared(telling) >= Math.max(1, telling.length * leastShare) ? shared(all) : 0,
    )
  })
  return fits.reduce((best, fit) => Math.max(best, fit), 0)
}
