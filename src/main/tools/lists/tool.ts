import { isQuestion } from '../../language/cues.ts'
import { listCuesOf } from '../../language/lists.ts'
import { readSwap } from '../../language/swaps.ts'
import { plain, READ_LENGTH, wordsOf } from '../../language/text.ts'
import { tidied, trimmed } from '../../language/verbatim.ts'
import { pressed } from '../choosing.ts'
import type { Scene, Tool } from '../tool.ts'
import { addItems, readItems, removeItems, replaceItem, tickItems } from './actions.ts'
import { addition, edit, idsOf, itemsFor, type Addition, type Draft, type Edit } from './draft.ts'
import { namedItems } from './named-items.ts'
import { labelOf, nextStep } from './steps.ts'
import { draftOf } from './task.ts'
import { chosenList } from './which-list.ts'

/** A longer message is a request of its own, and a longer answer is not an item. */
const MOST_SHORT_WORDS = 12

function wordsIn(text: string): string {
  return tidied(text.slice(0, READ_LENGTH))
}

function isShort(text: string): boolean {
  return wordsOf(text).length <= MOST_SHORT_WORDS
}

function withChosenItem(draft: Edit, text: string, scene: Scene): Edit | null {
  const { language } = scene
  const possible = itemsFor(draft, scene)
  const doubtful = possible.filter(({ id }) => draft.doubtfulIds.includes(id))
  const button = pressed(
    text,
    possible,
    possible.map((item) => labelOf(item, possible, language)),
  )
  const offered = doubtful.length > 0 ? doubtful : possible
  const isAll = draft.task !== 'replace' && listCuesOf[language].both.test(text)
  const chosen = button ? [button] : isAll ? doubtful : namedItems(text, offered, language).sure
  return chosen.length > 0 ? { ...draft, ids: [...draft.ids, ...idsOf(chosen)], doubtfulIds: [] } : null
}

/** "No, the butter" or "and the jam too", said to a proposal to take something off. */
function withCorrectedItems(draft: Edit, text: string, scene: Scene): Edit | null {
  const named = edit(draft.task, readSwap(text, scene.language)?.to ?? text, scene)
  if (named.ids.length + named.doubtfulIds.length === 0) return null
  return listCuesOf[scene.language].more.test(text) ? { ...named, ids: [...draft.ids, ...named.ids] } : named
}

/** "No, make it two", said of what has just been added. */
function correctionOf(done: Addition, text: string, scene: Scene): Edit | null {
  const cues = listCuesOf[scene.language]
  if (!cues.replace.test(text) && !cues.correction.test(text)) return null
  const named = edit('replace', text, scene)
  if (!named.swap) return null
  if (named.ids.length + named.doubtfulIds.length > 0) return named
  const added = idsOf(itemsFor({ ...named, list: done.list }, scene).filter((item) => done.items.includes(item.text)))
  return added.length === 1 ? { ...named, ids: added } : { ...named, doubtfulIds: added }
}

export const lists: Tool<Draft> = {
  actions: [addItems, readItems, tickItems, replaceItem, removeItems],
  begin: ({ text, verb }, scene) => draftOf(wordsIn(text), verb, scene),
  next: nextStep,

  amend(draft, reply, scene) {
    const text = wordsIn(reply.text)
    if (draft.task === 'read') return null
    if (draft.task === 'add') {
      const answered = addition(text, draft.list, draft.isOrder, scene)
      return reply.isAside || answered.items.length === 0 ? null : answered
    }
    if (!isShort(text) && reply.about !== 'item') return null
    if (draft.task === 'clear') {
      const list = isQuestion(text, scene.language) ? null : chosenList(text, scene)
      return list === null ? null : { ...draft, list }
    }
    if (reply.about === 'item')
      return isQuestion(text, scene.language) && reply.isAside ? null : withChosenItem(draft, text, scene)
    if (reply.isAside || !plain(text)) return null
    if (reply.about === null) return withCorrectedItems(draft, text, scene)
    return { ...draft, swap: readSwap(text, scene.language) ?? { from: '', to: trimmed(text) } }
  },

  follow(done, said, scene) {
    const text = wordsIn(said)
    if (!isShort(text) || isQuestion(text, scene.language)) return null
    const correction = done.task === 'add' ? correctionOf(done, text, scene) : null
    if (correction || !listCuesOf[scene.language].more.test(text)) return correction
    if (done.task === 'add' || done.task === 'read') {
      const more = addition(text, done.list, done.task === 'add' && done.isOrder, scene)
      return more.items.length > 0 ? more : null
    }
    if (done.task === 'clear' || done.task === 'replace') return null
    const more = edit(done.task, text, scene)
    return more.ids.length + more.doubtfulIds.length > 0 ? more : null
  },
}
