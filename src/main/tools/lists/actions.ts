import { z } from 'zod'
import { listed } from '../../../shared/listed.ts'
import { listMessages, listName, yourList } from '../../../shared/messages/tools/lists.ts'
import { thingSchemas } from '../../../shared/things.ts'
import { defineAction } from '../action.ts'
import { isSameItem, namedItems, type Item } from './named-items.ts'

const { list: listSchema, text: textSchema } = thingSchemas.items.shape
const entry = z.object({ id: z.int(), text: textSchema })
const selection = z.object({ list: listSchema, items: z.array(entry).min(1) })

function textsOf(items: { text: string }[]): string[] {
  return items.map(({ text }) => text)
}

export const addItems = defineAction({
  name: 'lists.add',
  category: 'scheduling',
  input: z.object({ list: listSchema, texts: z.array(textSchema).min(1), isOrder: z.boolean() }),
  access: { items: 'write' },
  run({ list, texts, isOrder }, { items }, { language }) {
    const present = items.all().filter((item) => item.list === list)
    const added: string[] = []
    const skipped: string[] = []
    for (const text of texts) {
      if ([...added, ...skipped].some((earlier) => isSameItem(earlier, text, language))) continue
      const same = present.find((item) => isSameItem(item.text, text, language))
      if (same && !same.isDone) {
        skipped.push(same.text)
        continue
      }
      if (same) items.change(same.id, { text, isDone: false })
      else items.add({ list, text, isDone: false })
      added.push(text)
    }
    return { list, added, skipped, isOrder }
  },
  receipt({ list, added, skipped, isOrder }, { language }) {
    const t = listMessages[language]
    const sentences = [
      added.length > 0 && t.added(listed(added, language), yourList(list, language)),
      skipped.length > 0 && t.alreadyThere(listed(skipped, language), yourList(list, language)),
      isOrder && t.afterOrder,
    ]
    const title = t.addedTitle(listName(list, language), added.length)
    return { text: sentences.filter(Boolean).join(' '), title: isOrder ? `${title}. ${t.notOrdered}` : title }
  },
})

export const readItems = defineAction({
  name: 'lists.read',
  category: 'search',
  input: z.object({ list: listSchema, sought: z.string().nullable() }),
  access: { items: 'read' },
  run({ list, sought }, { items }, { language }) {
    const all = items.all()
    const isHere = (item: Item) => item.list === list
    const open = all.filter((item) => !item.isDone)
    const left = open.filter(isHere)
    const named = sought === null ? null : namedItems(sought, left, language)
    return {
      list,
      left: textsOf(left),
      found: named && textsOf(named.doubtful.length > 1 ? [...named.sure, ...named.doubtful] : named.sure),
      hasItems: all.some(isHere),
      openLists: [...new Set(open.map((item) => item.list))],
    }
  },
  receipt({ list, left, found, hasItems, openLists }, { language }) {
    const t = listMessages[language]
    const [title, yours] = [listName(list, language), yourList(list, language)]
    if (found?.length) return { title, text: t.isThere(listed(found, language), yours) }
    if (left.length > 0) {
      const contents = [t.contents(yours, left.length), ...left.map((text) => `• ${text}`)].join('\n')
      return { title, text: found ? `${t.isNotThere(yours)} ${contents}` : contents }
    }
    const nothing = hasItems ? t.allTicked(yours) : t.empty(yours)
    const others = openLists.map((other) => yourList(other, language))
    return { title, text: others.length > 0 ? `${nothing} ${t.otherLists(listed(others, language))}` : nothing }
  },
})

export const tickItems = defineAction({
  name: 'lists.tick',
  category: 'scheduling',
  input: selection.extend({ isDone: z.boolean() }),
  access: { items: 'write' },
  run(input, { items }) {
    for (const { id } of input.items) items.change(id, { isDone: input.isDone })
    return input
  },
  receipt({ list, items, isDone }, { language }) {
    const t = listMessages[language]
    const [name, texts] = [listName(list, language), listed(textsOf(items), language)]
    return isDone
      ? { text: t.ticked(texts), title: t.tickedTitle(name, items.length) }
      : { text: t.unticked(texts), title: t.changedTitle(name) }
  },
})

export const replaceItem = defineAction({
  name: 'lists.replace',
  category: 'scheduling',
  input: z.object({ list: listSchema, item: entry, text: textSchema }),
  access: { items: 'write' },
  run(input, { items }) {
    items.change(input.item.id, { text: input.text })
    return input
  },
  receipt({ list, item, text }, { language }) {
    const t = listMessages[language]
    return { text: t.replaced(item.text, text), title: t.changedTitle(listName(list, language)) }
  },
})

export const removeItems = defineAction({
  name: 'lists.remove',
  category: 'scheduling',
  input: selection.extend({ isWholeList: z.boolean() }),
  access: { items: 'write' },
  propose({ list, items, isWholeList }, { language }) {
    const t = listMessages[language]
    const [yours, texts] = [yourList(list, language), listed(textsOf(items), language)]
    return isWholeList
      ? { question: t.clearQuestion(yours), details: [listName(list, language), texts], yes: t.clearYes, no: t.clearNo }
      : { question: t.removeQuestion(yours), details: [texts], yes: t.removeYes, no: t.removeNo }
  },
  run(input, { items }) {
    for (const { id } of input.items) items.remove(id)
    return input
  },
  receipt({ list, items, isWholeList }, { language }) {
    const t = listMessages[language]
    const [name, yours] = [listName(list, language), yourList(list, language)]
    return isWholeList
      ? { text: t.cleared(yours), title: t.clearedTitle(name) }
      : { text: t.removed(listed(textsOf(items), language), yours), title: t.removedTitle(name, items.length) }
  },
})
