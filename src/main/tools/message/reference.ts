import { messageCuesOf } from '../../language/message.ts'
import { wordsOf } from '../../language/text.ts'
import { after, evenContracted, everyMatch } from '../../language/verbatim.ts'
import { bestMatches } from '../matching.ts'
import type { Scene } from '../tool.ts'

/** A pattern for the words by which she may speak of those whom her saved messages are to. */
function addresseesOf({ things }: Scene): string {
  const names = things.drafts.all().map(({ to }) => to)
  const relations = things.contacts.all().flatMap(({ name, relation }) => (names.includes(name) && relation) || [])
  const word = `(?:${[...new Set(wordsOf([...names, ...relations].join(' '))), '(?!)'].join('|')})`
  return `${word}(?: ${word})?`
}

/**
 * Her words with one plain phrase for every way to point out a saved message: "Hilda's letter", "what I wrote to
 * Derek" and "the one about the soup" all become "the message". `isDefinite` if it can only be one that is saved.
 */
export function withPlainReference(text: string, scene: Scene): { words: string; isDefinite: boolean } {
  const { language } = scene
  const { reference, theMessage, heading, unnamed } = messageCuesOf[language]
  const addressees = addresseesOf(scene)
  const isSaved = (topic: string) =>
    bestMatches(topic, scene.things.drafts.all(), ({ body }) => body, language).length > 0
  const found = everyMatch(text, reference(addressees)).find(
    ({ groups }) => Boolean(groups?.['to'] ?? groups?.['owner']) || isSaved(groups?.['topic'] ?? ''),
  )
  if (!found) return { words: text, isDefinite: unnamed.test(text) && evenContracted(addressees).test(text) }
  return { words: text.slice(0, found.index) + theMessage + after(found), isDefinite: !heading.test(text) }
}
