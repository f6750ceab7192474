import { listed } from '../../../shared/listed.ts'
import { draftMessages } from '../../../shared/messages/tools/message.ts'
import type { Thing } from '../../../shared/things.ts'
import { messageCuesOf } from '../../language/message.ts'
import { distinct, MOST_CHOICES, picked } from '../choosing.ts'
import { contactsMeant } from '../contacts/finding.ts'
import { wordsIn } from '../contacts/names.ts'
import { bestMatches } from '../matching.ts'
import type { Scene, Step } from '../tool.ts'
import { changeDraft, readDrafts, removeDraft } from './actions.ts'
import { greetingOf } from './content.ts'
import type { Handling } from './draft.ts'
import { edited, messageOf, withGreeting } from './editing.ts'
import { leadingRecipient, type Recipient } from './recipient.ts'
import { withPlainReference } from './reference.ts'
import { addressed } from './writing.ts'

type Saved = Thing<'drafts'>

const WORDS_IN_LABEL = 5

function savedOf({ ids }: Handling, { things }: Scene): Saved[] {
  return ids.flatMap((id) => things.drafts.get(id) ?? [])
}

function labelsOf(drafts: Saved[]): string[] {
  const hasNamesakes = new Set(drafts.map(({ to }) => to)).size < drafts.length
  const opening = (body: string) => messageOf(body).split(/\s+/).slice(0, WORDS_IN_LABEL).join(' ')
  return distinct(drafts.map(({ to, body }) => (hasNamesakes ? `${to}: ${opening(body)}` : to)))
}

/** A draft to Karin is also the one "to my daughter". */
function addressedTo(text: string, drafts: Saved[], { things, language }: Scene): Saved[] {
  const contacts = things.contacts.all()
  const asContacts = drafts.map(({ id, to }) => {
    const relation = contacts.find(({ name }) => name === to)?.relation ?? null
    return { id, name: to, relation, phone: null, email: null, address: null }
  })
  const ids = contactsMeant(text, asContacts, language).map(({ id }) => id)
  return drafts.filter(({ id }) => ids.includes(id))
}

function mentioning(text: string, drafts: Saved[], { language }: Scene): Saved[] {
  const { requestWords } = messageCuesOf[language]
  const telling = wordsIn(text, language).filter(({ key, kind }) => kind !== 'filler' && !requestWords.has(key))
  return bestMatches(telling.map(({ key }) => key).join(' '), drafts, ({ body }) => messageOf(body), language)
}

export function beginHandling(request: string, verb: Handling['verb'], scene: Scene): Handling {
  const { language } = scene
  const cues = messageCuesOf[language]
  const all = scene.things.drafts.all().toReversed()
  const to = leadingRecipient(cues.savedTo.exec(request)?.groups?.['fresh'] ?? '', language)?.recipient
  const named = addressedTo(to?.said ?? request, all, scene)
  const pool = to || named.length > 0 ? named : all
  const wantsAll = verb === 'read' && cues.all.test(request)
  const byContent = wantsAll ? [] : mentioning(request, pool, scene)
  const meant = cues.latest.test(request) ? pool.slice(0, 1) : byContent.length > 0 ? byContent : pool
  return { verb, request, ids: meant.map(({ id }) => id), wantsAll, name: to?.name ?? null }
}

function newRecipientIn(request: string, { language }: Scene): Recipient | undefined {
  const { edits, place, alike } = messageCuesOf[language]
  const words = edits.recipient.exec(request.replace(place, ''))?.groups?.['fresh'] ?? ''
  const to = leadingRecipient(words, language)?.recipient
  return to && alike.some((pattern) => pattern.test(to.said)) ? undefined : to
}

export function amendHandling(draft: Handling, text: string, about: string | null, scene: Scene): Handling | null {
  const drafts = savedOf(draft, scene)
  if (about === 'edit') {
    const isEdit = newRecipientIn(text, scene) ?? edited(drafts[0]?.body ?? '', text, scene.language)
    return isEdit ? { ...draft, request: text } : null
  }
  if (about !== 'draft') return null
  const button = messageCuesOf[scene.language].latest.test(text) ? drafts[0] : picked(text, drafts, labelsOf(drafts))
  const named = button ? [button] : addressedTo(text, drafts, scene)
  const chosen = named.length > 0 ? named : mentioning(text, drafts, scene)
  return chosen.length > 0 ? { ...draft, ids: chosen.map(({ id }) => id) } : null
}

function changing(saved: Saved, request: string, scene: Scene): Step {
  const { language } = scene
  const t = draftMessages[language]
  const { words } = withPlainReference(request, scene)
  const recipient = newRecipientIn(words, scene)
  const to = recipient && addressed(recipient, scene).to
  if (to) {
    const body = withGreeting(saved.body, greetingOf(to, language))
    return { call: changeDraft.with({ ...saved, to: to.name, email: to.email, body }) }
  }
  const result = edited(saved.body, words, language)
  if (result && 'body' in result && result.body.trim()) return { call: changeDraft.with({ ...saved, ...result }) }
  const isTone = messageCuesOf[language].tone.test(request)
  const reason = result && 'missing' in result ? t.notInDraft(result.missing) : isTone && t.cannotReword
  return { ask: { about: 'edit', text: [reason, saved.body, t.askEdit].filter(Boolean).join('\n\n') } }
}

export function nextInHandling(draft: Handling, scene: Scene): Step {
  const t = draftMessages[scene.language]
  const drafts = savedOf(draft, scene)
  const [saved] = drafts
  if (!saved) return { say: draft.ids.length > 0 ? t.gone : draft.name ? t.noneTo(draft.name) : t.none }
  if (drafts.length > 1 && !draft.wantsAll) {
    const labels = labelsOf(drafts)
    const text = t.askWhich(listed(labels, scene.language, 'disjunction'))
    return { ask: { about: 'draft', text, choices: labels.slice(0, MOST_CHOICES) } }
  }
  if (draft.verb === 'change') return changing(saved, draft.request, scene)
  return { call: draft.verb === 'read' ? readDrafts.with({ ids: draft.ids }) : removeDraft.with(saved) }
}
