import { contactCuesOf } from '../../language/contacts.ts'
import type { Verb } from '../../understanding/verbs.ts'
import type { Scene } from '../tool.ts'
import { correctionOf } from './corrections.ts'
import { readDetails, type Details } from './details.ts'
import { contactsNamed } from './finding.ts'
import { personIn } from './names.ts'

/** What her words plainly ask about a saved contact whom they name, or whose number they give. */
export function contactVerbIn(text: string, scene: Scene): 'read' | 'change' | null {
  const { language } = scene
  const { reaching, whose, verbs } = contactCuesOf[language]
  const { details, rest } = readDetails(text, scene)
  if (details.phone && whose.test(text)) return 'read'
  if (contactsNamed(rest, scene.things.contacts.all(), language).length === 0) return null
  if (Object.keys(details).length === 0) return reaching.test(text) ? 'read' : null
  return details.phone && verbs.change.test(text) && !verbs.add.test(text) ? 'change' : null
}

export function verbOf(text: string, fitted: Verb, details: Details, scene: Scene): Verb {
  const { verbs } = contactCuesOf[scene.language]
  const guess = likelyVerb(text, fitted, scene)
  const hasDetails = Object.keys(details).length > 0
  if (verbs.remove.test(text) && !hasDetails) return 'remove'
  if (verbs.add.test(text) && guess !== 'change') return 'add'
  if (guess === 'outside') return guess
  return contactVerbIn(text, scene) ?? (hasDetails && verbs.change.test(text) ? 'change' : guess)
}

/** Corrects the fitted guess by who is saved: a new name with a number is a new contact, and a saved one respelt is not. */
function likelyVerb(text: string, guess: Verb, scene: Scene): Verb {
  const { language } = scene
  const { ringing, whose } = contactCuesOf[language]
  const { details, rest } = readDetails(text, scene)
  const [saved] = contactsNamed(rest, scene.things.contacts.all(), language)
  if (saved) {
    const isRenamed = Object.keys(details).length === 0 && correctionOf(saved, text, language).name
    return guess === 'add' && isRenamed ? 'change' : guess
  }
  const isNew = details.phone && personIn(rest, language) && !ringing.test(text) && !whose.test(text)
  return guess === 'outside' && isNew ? 'add' : guess
}
