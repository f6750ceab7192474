import { draftMessages, type Occasion } from '../../../shared/messages/tools/message.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { messageCuesOf, type Lead } from '../../language/message.ts'
import { sentencesOf } from '../../language/text.ts'
import { after, unshouted } from '../../language/verbatim.ts'
import { wordsIn } from '../contacts/names.ts'
import type { Recipient } from './recipient.ts'
import { asMainClause, asSentence, inDirectSpeech } from './speech.ts'

/** What she wants said, still in her words. */
export interface Content {
  /** `verbatim` words are already addressed to the recipient. */
  lead: Lead | 'verbatim'
  words: string
}

/** These say nothing until she has said what they are about. */
const NEED_CONTENT = new Set<Occasion | null>([null, 'thanks', 'complaint', 'invitation'])

/** An answer as short as "the lovely soup" is what the thanks are for, not the whole message. */
const LONGEST_THING = 8

export function needsContent(occasion: Occasion | null): boolean {
  return NEED_CONTENT.has(occasion)
}

export function occasionIn(text: string, language: Language): Occasion | null {
  return messageCuesOf[language].occasions.find(([, pattern]) => pattern.test(text))?.[0] ?? null
}

/** Keeps a full stop or question mark at the end, which is part of what she says. */
function spoken(text: string): string {
  return text.replace(/^[\s,:;"“”–-]+/, '').replace(/(?<![\s,"“”])[\s,"“”]+$/, '')
}

function contentOf(lead: Lead, text: string, language: Language): Content | null {
  const words = spoken(text.split(messageCuesOf[language].aside)[0] ?? '')
  return /[\p{L}\p{N}]/u.test(words) ? { lead, words } : null
}

/** What follows "say" or "write that", wherever it stands. */
export function contentSaidIn(text: string, language: Language): Content | null {
  const saying = messageCuesOf[language].saying.exec(text)
  return saying && contentOf('statement', after(saying), language)
}

/** What the words straight after the recipient ask to have said. `before` is the request up to the recipient. */
export function contentAfter(before: string, rest: string, language: Language): Content | null {
  const cues = messageCuesOf[language]
  let text = spoken(rest)
  for (let link = cues.link.exec(text); link; link = cues.link.exec(text)) text = spoken(after(link))
  const request = (sentencesOf(before).at(-1) ?? '') + rest.slice(0, rest.lastIndexOf(text))
  const isAsking = cues.asking.test(request)

  for (const [lead, pattern] of cues.leads) {
    const match = pattern.exec(text)
    if (!match || ((lead === 'question' || lead === 'whether') && !isAsking)) continue
    if (lead === 'question') return contentOf(lead, text, language)
    const isOrder = cues.ordering.test(before) && !cues.sentenceStart.test(spoken(after(match)))
    if (lead === 'statement') return contentOf(isOrder && isAsking ? 'order' : lead, after(match), language)
    const [phrase = ''] = sentencesOf(after(match))
    if (lead === 'purpose' && (isOrder || isAsking)) return contentOf('order', phrase, language)
    return contentOf(lead === 'reason' && isAsking ? 'wish' : lead, phrase, language)
  }

  // "To Mavis, she's been in hospital" is background for Linden.
  const isAfterthought =
    rest.startsWith(',') && cues.pronouns.some((forms) => Object.hasOwn(forms, wordsIn(text, language)[0]?.key ?? ''))
  const said = contentSaidIn(text, language)
  const isDictated =
    /^\s*[:"“]/.test(rest) ||
    (cues.heading.test(before) && !isAfterthought) ||
    cues.dictating.test(before) ||
    (cues.sentenceStart.test(text) && !isAfterthought)
  if (/^[.!?]/.test(text) || !isDictated) return said
  return contentOf(isAsking && !cues.sentenceStart.test(text) ? 'order' : 'statement', text, language)
}

/** Her answer to "What should it say?" */
export function contentAnswered(text: string, occasion: Occasion | null, language: Language): Content | null {
  const cues = messageCuesOf[language]
  const isReported = cues.link.test(text) || cues.leads.some(([lead, words]) => lead !== 'purpose' && words.test(text))
  const reported = isReported ? contentAfter('', text, language) : null
  const isThing =
    occasion === 'thanks' && !cues.sentenceStart.test(text) && wordsIn(text, language).length <= LONGEST_THING
  const words = spoken(text)
  return reported ?? (words ? { lead: isThing ? 'reason' : 'verbatim', words } : null)
}

export function sentenceOf(
  { lead, words }: Content,
  to: Recipient['kind'],
  language: Language,
  about?: Occasion,
): string {
  const t = draftMessages[language]
  const calm = unshouted(words)
  if (lead === 'verbatim') return asSentence(calm)
  const direct = inDirectSpeech(calm, to === 'organisation' || to === 'group', language)
  const phrase = lead === 'statement' ? asMainClause(direct, language) : direct
  return asSentence((about && t.occasionsAbout[about]?.(phrase)) ?? t.leads[lead](phrase))
}

export function greetingOf({ name, kind }: Recipient, language: Language): string {
  const t = draftMessages[language]
  return { named: t.greeting(name), role: t.plainGreeting, group: t.plainGreeting, organisation: t.formalGreeting }[
    kind
  ]
}

/** A greeting, the message and a closing, each a paragraph. Linden adds courtesies, but never a fact. */
export function bodyOf(to: Recipient, occasion: Occasion | null, content: Content | null, language: Language): string {
  const t = draftMessages[language]
  const isAbout = occasion && occasion in t.occasionsAbout && (content?.lead === 'reason' || content?.lead === 'topic')
  const isSaid = isAbout || (content && occasionIn(`${content.words} `, language) === occasion)
  const sentences = [
    occasion && !isSaid && t.occasions[occasion],
    content && sentenceOf(content, to.kind, language, isAbout ? occasion : undefined),
  ]
  const isFormal = to.kind === 'organisation' || occasion === 'complaint'
  const closing = occasion === 'condolence' ? t.condolingClosing : isFormal ? t.formalClosing : t.closing
  return [greetingOf(to, language), sentences.filter(Boolean).join(' '), closing].join('\n\n')
}
