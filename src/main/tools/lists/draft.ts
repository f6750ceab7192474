import { TODO } from '../../../shared/messages/tools/lists.ts'
import { listCuesOf } from '../../language/lists.ts'
import { readSwap, type Swap } from '../../language/swaps.ts'
import { after, before } from '../../language/verbatim.ts'
import type { Scene } from '../tool.ts'
import { namedItems, type Item, type Named } from './named-items.ts'
import { readNewItems } from './new-items.ts'
import { readList, usualList } from './which-list.ts'

export interface Addition {
  task: 'add'
  list: string
  items: string[]
  /** She asked Linden to order them, which it cannot. */
  isOrder: boolean
}

export interface Edit {
  task: 'tick' | 'untick' | 'remove' | 'replace'
  /** Null for any list. */
  list: string | null
  ids: number[]
  /** Items that she has yet to choose between. */
  doubtfulIds: number[]
  swap: Swap | null
}

export type Draft =
  | Addition
  | Edit
  /** `sought` holds her question if it was whether something is on the list. */
  | { task: 'read'; list: string; sought: string | null }
  | { task: 'clear'; list: string | null }

export const CLAUSE_END = /[,.;!?](?= )| (?:so|så|but|men|because) /i

export function addition(text: string, usual: string, isOrder: boolean, scene: Scene): Addition {
  const { list: named, rest } = readList(text, scene)
  const read = (isJob: boolean) => readNewItems(rest, scene.language, { isJob, isOrder })
  const isJob = named === null && !isOrder && listCuesOf[scene.language].job.test(read(true)[0] ?? '')
  const list = named ?? (isJob ? TODO : usual)
  return { task: 'add', list, items: read(list === TODO), isOrder }
}

/** The items that an edit could be about. */
export function itemsFor({ task, list }: Pick<Edit, 'task' | 'list'>, { things }: Scene): Item[] {
  return things.items
    .all()
    .filter(
      (item) => (list === null || item.list === list) && (task === 'remove' || item.isDone === (task === 'untick')),
    )
}

/** Looks first where she gives the order, since the rest may name other things: "take the jam off, I have honey". */
function targetsOf(text: string, { task, list, swap }: Omit<Edit, 'ids' | 'doubtfulIds'>, scene: Scene): Named {
  const { language } = scene
  const cues = listCuesOf[language]
  const items = itemsFor({ task, list }, scene)
  const exception = cues.except.exec(text)
  const wanted = task === 'tick' ? before(text, cues.except) : text

  if (
    task === 'tick' &&
    cues.everything.test(text) &&
    (exception || namedItems(text, items, language).sure.length === 0)
  ) {
    const { sure, doubtful } = namedItems(exception ? after(exception) : '', items, language)
    const spared = [...sure, ...doubtful]
    const whole = items.filter((item) => item.list === (list ?? spared[0]?.list ?? usualList(scene)))
    return {
      sure: exception && spared.length === 0 ? [] : whole.filter((item) => !spared.includes(item)),
      doubtful: [],
    }
  }

  const clauses = wanted.split(CLAUSE_END)
  const start = clauses.findIndex((clause) => cues[task].test(clause))
  const following = clauses.slice(start + 1)
  const talk = following.findIndex((clause) => cues.remark.test(clause))
  const order = [clauses[start], ...(talk < 0 ? following : following.slice(0, talk))].join(' ')
  const places = swap ? [swap.from, text.replace(swap.to, ''), swap.to] : [order, wanted, text]
  const found = places
    .values()
    .map((place) => namedItems(place, items, language))
    .find(({ sure, doubtful }) => sure.length + doubtful.length > 0) ?? { sure: [], doubtful: [] }
  const all = [...found.sure, ...found.doubtful]
  return task === 'replace' && all.length > 1 ? { sure: [], doubtful: all } : found
}

export function idsOf(items: Item[]): number[] {
  return items.map(({ id }) => id)
}

export function edit(task: Edit['task'], text: string, scene: Scene): Edit {
  const { list, rest } = readList(text, scene)
  const swap = task === 'replace' ? readSwap(text, scene.language) : null
  const { sure, doubtful } = targetsOf(rest, { task, list, swap }, scene)
  return { task, list, swap, ids: idsOf(sure), doubtfulIds: idsOf(doubtful) }
}
