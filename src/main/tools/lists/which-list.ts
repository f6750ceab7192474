import { listName, SHOPPING, TODO } from '../../../shared/messages/tools/lists.ts'
import { listCuesOf } from '../../language/lists.ts'
import { plain } from '../../language/text.ts'
import { after } from '../../language/verbatim.ts'
import { bestMatches } from '../matching.ts'
import type { Scene } from '../tool.ts'

/** Stands in her words where she spoke of the list. */
export const MENTION = '¶'

export function listsIn({ things }: Scene): string[] {
  return [...new Set(things.items.all().map(({ list }) => list))]
}

/** "Garden list" and "garden" are the same list. */
function bare(name: string): string {
  return plain(name).replace(/ ?list(?:an?)?$/, '')
}

/** The list that she names, if any, and her words with `MENTION` in its place. */
export function readList(text: string, scene: Scene): { list: string | null; rest: string } {
  const cues = listCuesOf[scene.language]
  const mention = cues.mentions.map((pattern) => pattern.exec(text)).find(Boolean)
  if (!mention) return { list: null, rest: text }
  const rest = `${text.slice(0, mention.index)}${MENTION}${after(mention)}`
  const { name = '', called } = mention.groups ?? {}
  const said = called ?? name
  if (cues.anyList.test(said)) return { list: null, rest }
  const known = listsIn(scene).find((list) => bare(list) === bare(said))
  if (known) return { list: known, rest }
  if (cues.todo.test(said)) return { list: TODO, rest }
  if (cues.shopping.test(said)) return { list: SHOPPING, rest }
  return { list: called ?? cues.nameFrom(name), rest }
}

/** One of her lists that the words point to without calling it a list: "what do I need from the butcher?" */
export function impliedList(text: string, scene: Scene): string | null {
  const { language } = scene
  const cues = listCuesOf[language]
  const own = listsIn(scene).filter((list) => list !== SHOPPING && list !== TODO)
  const [only, ...others] = bestMatches(text, own, bare, language)
  if (only && others.length === 0) return only
  if (cues.todo.test(text)) return TODO
  return cues.shopping.test(text) ? SHOPPING : null
}

/** Her answer to "Which list?" */
export function chosenList(text: string, scene: Scene): string | null {
  return (
    listsIn(scene).find((list) => plain(listName(list, scene.language)) === plain(text)) ?? impliedList(text, scene)
  )
}

/** "The list" is the shopping list, unless she has just one and it is another. */
export function usualList(scene: Scene): string {
  const [only, ...others] = listsIn(scene)
  return only && others.length === 0 ? only : SHOPPING
}
