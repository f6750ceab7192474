import { SHOPPING } from '../../../shared/messages/tools/lists.ts'
import { isQuestion } from '../../language/cues.ts'
import { listCuesOf, type ListCues } from '../../language/lists.ts'
import { readSwap } from '../../language/swaps.ts'
import { without } from '../../language/verbatim.ts'
import type { Verb } from '../../understanding/verbs.ts'
import type { Scene } from '../tool.ts'
import { addition, CLAUSE_END, edit, itemsFor, type Draft, type Edit } from './draft.ts'
import { namedItems } from './named-items.ts'
import { impliedList, listsIn, MENTION, readList, usualList } from './which-list.ts'

/** Plain words overrule the fitted verb. */
function taskOf(text: string, verb: Verb, cues: ListCues): Draft['task'] {
  if (verb === 'outside') return 'add'
  const isPutting = cues.put.test(text) || cues.need.test(without(cues.remove, text))
  if (verb === 'add' && isPutting && !cues.read.test(text) && !cues.replace.test(text)) return 'add'
  if (cues.read.test(text) || (verb === 'read' && !cues.tick.test(text) && !cues.clear.test(text))) return 'read'
  if (cues.clear.test(text)) return 'clear'
  if (cues.untick.test(text)) return 'untick'
  if (cues.tick.test(text)) return verb === 'remove' && !cues.finished.test(text) ? 'remove' : 'tick'
  if (cues.replace.test(text) && verb !== 'remove') return 'replace'
  if (cues.remove.test(text) || verb === 'remove') return 'remove'
  if (verb === 'add') return 'add'
  return cues.finished.test(text) ? 'tick' : 'replace'
}

/** What her words plainly ask of an item that is on a list. Without the word "list", only an order counts. */
export function editOfNamedItem(text: string, scene: Scene): Edit['task'] | null {
  const { language } = scene
  const cues = listCuesOf[language]
  const open = scene.things.items.all().filter(({ isDone }) => !isDone)
  const names = (words: string) => namedItems(words, open, language).sure.length > 0
  if (cues.read.test(text) || cues.lookUp.test(text) || cues.clear.test(text) || !names(text)) return null

  const { rest } = readList(text, scene)
  const isListed = rest.includes(MENTION)
  const clauses = rest.split(CLAUSE_END).map((clause) => clause.trim())
  // "Take it off" is about the item that she has just named.
  const has = (cue: RegExp) =>
    clauses.some((clause) => cue.test(clause) && (names(clause) || cues.bareOrder.test(clause)))
  const swap = readSwap(text, language)
  if (
    swap &&
    names(swap.from) &&
    ((isListed && !cues.remove.test(text)) || cues.reword.test(text)) &&
    !cues.tick.test(text)
  )
    return 'replace'
  if (has(cues.tickOrder)) return 'tick'
  if (cues.tick.test(text)) return null
  if (has(cues.removeOrder)) return 'remove'
  const isUnwanted = has(cues.remove) || names(cues.noneOf.exec(rest)?.[0] ?? '')
  return isListed && isUnwanted && !cues.put.test(clauses[0]?.split(MENTION)[0] ?? '') ? 'remove' : null
}

/** Of the task that her words suggest and its nearest rival, the one that can be carried out. */
function feasible(task: Draft['task'], text: string, scene: Scene): Draft['task'] {
  const cues = listCuesOf[scene.language]
  const { items } = addition(text, SHOPPING, false, scene)
  const { language } = scene
  const isOnList = (words: string) =>
    namedItems(words, itemsFor({ task: 'tick', list: null }, scene), language).sure.length > 0
  if (task === 'add') {
    if (items.length > 0) return task
    if (isOnList(readSwap(text, language)?.from ?? '')) return 'replace'
    if (cues.remove.test(text) && isOnList(text)) return 'remove'
    return cues.wondering.test(text) ? 'read' : task
  }
  if (items.length === 0 || cues.read.test(text) || cues.wondering.test(text)) return task
  if (task === 'read') {
    const isHeaded = readList(text, scene).rest.startsWith(MENTION) && !isQuestion(text, language)
    return isHeaded && items.some((item) => item.split(' ').some((word) => cues.goods.test(word))) ? 'add' : task
  }
  if (task === 'clear' || cues[task].test(text) || !(cues.put.test(text) || cues.need.test(text))) return task
  if (cues.put.test(text) && !items.some(isOnList) && !readSwap(text, language)) return 'add'
  const { ids, doubtfulIds } = edit(task, text, scene)
  return ids.length + doubtfulIds.length === 0 ? 'add' : task
}

export function draftOf(text: string, verb: Verb, scene: Scene): Draft {
  const cues = listCuesOf[scene.language]
  const task = editOfNamedItem(text, scene) ?? feasible(taskOf(text, verb, cues), text, scene)
  if (task === 'add') return addition(text, SHOPPING, verb === 'outside', scene)
  if (task !== 'read' && task !== 'clear') return edit(task, text, scene)

  const { list: named, rest } = readList(text, scene)
  const list = named ?? impliedList(text, scene)
  if (task === 'read') return { task, list: list ?? usualList(scene), sought: cues.lookUp.test(text) ? rest : null }
  return { task, list: list ?? (listsIn(scene).length > 1 ? null : usualList(scene)) }
}
