import { capitalised } from '../../shared/capitalised.ts'
import type { ThingMessages } from '../../shared/messages/things.ts'

export function listName(list: string, { items: { names } }: ThingMessages): string {
  return list === 'shopping' || list === 'todo' ? names[list] : capitalised(list)
}

/** The two lists that she always has, then her own. */
export function listsAmong(items: { list: string }[], t: ThingMessages): string[] {
  return [...new Set([...Object.keys(t.items.names), ...items.map(({ list }) => list)])]
}
