import { listed } from '../../../shared/listed.ts'
import { dateOf } from '../../../shared/local-time.ts'
import { contactMessages } from '../../../shared/messages/tools/contacts.ts'
import { draftMessages } from '../../../shared/messages/tools/message.ts'
import { contactCuesOf } from '../../language/contacts.ts'
import { messageCuesOf } from '../../language/message.ts'
import { MOST_CHOICES, picked } from '../choosing.ts'
import { readDetails } from '../contacts/details.ts'
import { contactsMeant, contactsMentioned } from '../contacts/finding.ts'
import { wordsIn } from '../contacts/names.ts'
import { candidatesOf, choicesOf } from '../contacts/steps.ts'
import type { Scene, Step } from '../tool.ts'
import { addDraft } from './actions.ts'
import { bodyOf, contentAfter, contentAnswered, contentSaidIn, needsContent, occasionIn } from './content.ts'
import type { Writing } from './draft.ts'
import { leadingRecipient, recipientIn, recipientOf, type Recipient } from './recipient.ts'

/** Every word must fit, so that a letter to Karin Berg never gets Karin Lund's email address. */
export function addressed(to: Recipient, { things, language }: Scene): Pick<Writing, 'to' | 'contactIds'> {
  const words = wordsIn(to.kind === 'named' ? to.name : to.said, language).filter(({ kind }) => kind !== 'title')
  const fitting = words.reduce((left, word) => contactsMentioned(word.text, left, language), things.contacts.all())
  const contacts = to.email ? [] : contactsMeant(to.said, fitting, language)
  if (contacts.length === 1 && contacts[0]) return { to: recipientOf(contacts[0], language), contactIds: [] }
  return { to, contactIds: contacts.map(({ id }) => id) }
}

/** In "Karin does worry, so send her a few lines", it is the one contact that she has mentioned. */
function spokenOf(request: string, { things, language }: Scene): Recipient | null {
  const [only, ...others] = contactsMentioned(request, things.contacts.all(), language)
  const isMeant = only && others.length === 0 && contactCuesOf[language].pronoun.test(request)
  return isMeant ? recipientOf(only, language) : null
}

export function beginWriting(text: string, verb: Writing['verb'], scene: Scene): Writing {
  const { language } = scene
  const email = readDetails(text, scene).details.email
  const found = recipientIn(text, language)
  const said = contentSaidIn(text, language)
  const isInsideContent = found && said && found.before.length > text.indexOf(said.words)
  // "Say happy birthday to Enid" names an occasion, and then whom it is for.
  const isGreeting = found && text.search(messageCuesOf[language].saying) === 0 && occasionIn(found.before, language)
  if (!found || (isInsideContent && !isGreeting)) {
    const request = text.replace(said?.words ?? '', '')
    const occasion = occasionIn(request, language)
    return { verb, to: spokenOf(request, scene), contactIds: [], occasion, content: said }
  }

  const isToEmail = email && text.startsWith(email, found.before.length + 1)
  const to: Recipient = isToEmail ? { name: email, said: email, kind: 'role', email } : found.recipient
  const rest = isToEmail ? text.slice(found.before.length + 1 + email.length) : found.rest
  const content = contentAfter(found.before, rest, language)
  const occasion = occasionIn(found.before + (content ? rest.slice(0, rest.indexOf(content.words)) : rest), language)
  return { verb, ...addressed(to, scene), occasion, content }
}

export function amendWriting(draft: Writing, text: string, about: string | null, scene: Scene): Writing | null {
  const { language } = scene
  if (about === 'content') {
    const content = contentAnswered(text, draft.occasion, language)
    return content && { ...draft, content }
  }
  if (about === 'contact') {
    const candidates = candidatesOf({ ids: draft.contactIds }, scene)
    const matches = contactsMeant(text, candidates, language)
    const chosen = picked(text, candidates, choicesOf(candidates)) ?? (matches.length === 1 ? matches[0] : undefined)
    if (chosen) return { ...draft, to: recipientOf(chosen, language), contactIds: [] }
    return contactCuesOf[language].someoneElse.test(text) ? { ...draft, contactIds: [] } : null
  }
  const found =
    leadingRecipient(text.replace(messageCuesOf[language].addressing, ''), language) ?? recipientIn(text, language)
  return (
    found && {
      ...draft,
      ...addressed(found.recipient, scene),
      content: draft.content ?? contentAfter('', found.rest, language),
    }
  )
}

export function nextInWriting({ verb, to, contactIds, occasion, content }: Writing, scene: Scene): Step {
  const { language } = scene
  const t = draftMessages[language]
  if (!to) return { ask: { about: 'recipient', text: t.askRecipient } }
  const labels = choicesOf(candidatesOf({ ids: contactIds }, scene))
  if (labels.length > 1) {
    const text = contactMessages[language].askWhich(listed(labels, language, 'disjunction'))
    return { ask: { about: 'contact', text, choices: labels.slice(0, MOST_CHOICES) } }
  }
  if (!content && needsContent(occasion)) {
    return { ask: { about: 'content', text: occasion === 'thanks' ? t.askThanks : t.askContent } }
  }
  const body = bodyOf(to, occasion, content, language)
  const call = addDraft.with({ to: to.name, email: to.email, body, writtenOn: dateOf(scene.now) })
  return verb === 'outside' ? { call, preface: t.cannotSend } : { call }
}
