import { messageCuesOf } from '../../language/message.ts'
import type { Verb } from '../../understanding/verbs.ts'
import type { Scene } from '../tool.ts'
import type { Handling } from './draft.ts'
import { withPlainReference } from './reference.ts'
import { beginWriting } from './writing.ts'

/** What her words plainly ask of a saved message that they point out. */
export function messageVerbIn(text: string, scene: Scene): Handling['verb'] | null {
  const { verbs, ofSaved, askingAbout } = messageCuesOf[scene.language]
  const { words, isDefinite } = withPlainReference(text, scene)
  if (!isDefinite || (verbs.add.test(text) && verbs.add.test(words))) return null
  if (askingAbout.test(words)) return 'read'
  return (['change', 'remove', 'read'] as const).find((verb) => ofSaved[verb].test(words)) ?? null
}

/** Plain words come first, then what is saved, and last the fitted guess, if it can be carried out. */
export function verbFor(text: string, guess: Verb, scene: Scene): Verb {
  const { verbs, place, passage, ofSaved, heading } = messageCuesOf[scene.language]
  const ofNamed = messageVerbIn(text, scene)
  if (ofNamed || guess === 'outside') return ofNamed ?? guess
  const plainVerb = (['add', 'read', 'change', 'remove'] as const).find((verb) => verbs[verb].test(text))
  if (plainVerb) return plainVerb
  if (guess === 'remove' && place.test(text) && passage.test(text)) return 'change'

  const { words, isDefinite } = withPlainReference(text, scene)
  const hasContent = beginWriting(text, 'add', scene).content !== null
  if (guess === 'add') return isDefinite && !hasContent ? 'read' : guess
  return heading.test(text) && hasContent && !ofSaved.change.test(words) && !ofSaved.remove.test(words) ? 'add' : guess
}
