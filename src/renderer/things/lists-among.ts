import { SHOPPING, TODO } from '../../shared/messages/tools/lists.ts'

/** The two lists that she always has, then her own. */
export function listsAmong(items: { list: string }[]): string[] {
  return [...new Set([SHOPPING, TODO, ...items.map(({ list }) => list)])]
}
