import { listMessages, listName, SHOPPING, yourList } from '../../../shared/messages/tools/lists.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { MOST_CHOICES } from '../choosing.ts'
import type { Scene, Step } from '../tool.ts'
import { addItems, readItems, removeItems, replaceItem, tickItems } from './actions.ts'
import { itemsFor, type Addition, type Draft, type Edit } from './draft.ts'
import type { Item } from './named-items.ts'
import { reworded } from './rewording.ts'
import { listsIn } from './which-list.ts'

/** The words on an item's button, which name its list where another has the same words. */
export function labelOf(item: Item, among: Item[], language: Language): string {
  const hasTwin = among.some((other) => other.text === item.text && other.list !== item.list)
  return hasTwin ? `${item.text} (${listName(item.list, language)})` : item.text
}

function additionStep({ list, items, isOrder }: Addition, { language }: Scene): Step {
  const t = listMessages[language]
  if (items.length > 0) {
    return { call: addItems.with({ list, texts: items, isOrder }), ...(isOrder && { preface: t.cannotOrder }) }
  }
  const question = t.whatToAdd(yourList(list, language))
  return { ask: { about: 'items', text: isOrder ? `${t.cannotOrder} ${question}` : question } }
}

function clearingStep(list: string | null, scene: Scene): Step {
  const { language } = scene
  const t = listMessages[language]
  if (list === null) {
    const choices = listsIn(scene).map((name) => listName(name, language))
    return { ask: { about: 'list', text: t.whichList, choices: choices.slice(0, MOST_CHOICES) } }
  }
  const items = itemsFor({ task: 'remove', list }, scene)
  if (items.length === 0) return { say: t.empty(yourList(list, language)) }
  return { call: removeItems.with({ list, items, isWholeList: true }) }
}

function editStep(draft: Edit, scene: Scene): Step {
  const { language } = scene
  const t = listMessages[language]
  const possible = itemsFor(draft, scene)
  if (possible.length === 0) return { say: t.isNotThere(yourList(draft.list ?? SHOPPING, language)) }

  const doubtful = possible.filter(({ id }) => draft.doubtfulIds.includes(id))
  const items = possible.filter(({ id }) => draft.ids.includes(id))
  const [item] = items
  if (doubtful.length > 0 || !item) {
    const [text, offered] = doubtful.length > 0 ? [t.whichItem, doubtful] : [t.notFound, possible]
    const choices = offered.slice(-MOST_CHOICES).map((choice) => labelOf(choice, possible, language))
    return { ask: { about: 'item', text, choices } }
  }

  const { list } = item
  if (draft.task === 'remove') return { call: removeItems.with({ list, items, isWholeList: false }) }
  if (draft.task !== 'replace') return { call: tickItems.with({ list, items, isDone: draft.task === 'tick' }) }
  if (!draft.swap) return { ask: { about: 'wording', text: t.changeToWhat(item.text) } }
  return { call: replaceItem.with({ list, item, text: reworded(item.text, draft.swap, language) }) }
}

export function nextStep(draft: Draft, scene: Scene): Step {
  switch (draft.task) {
    case 'add':
      return additionStep(draft, scene)
    case 'read':
      return { call: readItems.with({ list: draft.list, sought: draft.sought }) }
    case 'clear':
      return clearingStep(draft.list, scene)
    default:
      return editStep(draft, scene)
  }
}
