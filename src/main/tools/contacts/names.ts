import { capitalised } from '../../../shared/capitalised.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { contactCuesOf } from '../../language/contacts.ts'
import { cuesOf } from '../../language/cues.ts'
import { plain } from '../../language/text.ts'
import { globally } from '../../language/verbatim.ts'

/** Stands where a number or an address was, since the name is usually beside it. */
export const DETAIL_MARK = '\uFFFC'
/** In a message of no more words than this, any uncommon word is taken for the name. */
const CURT_LENGTH = 11
export const LONGEST_NAME = 4
/** A long word before a name is usually a trade ("kattvakten Elin"), and a short one a slip or dialect. */
const SHORTEST_UNKNOWN_ROLE = 8
/** In a long message, a trade further than this many characters from the name belongs to the story. */
const REACH_OF_TRADE = 30
/** How far from a name words such as "her name is" are looked for. */
const LEAD_LENGTH = 20

export interface Word {
  /** As she wrote it, without a possessive ending. */
  text: string
  key: string
  start: number
  end: number
  kind: 'filler' | 'title' | 'kin' | 'trade' | 'other'
  isCapital: boolean
  isOwner: boolean
  startsSentence: boolean
  /** Nothing but a space parts it from the word before. */
  isJoined: boolean
}

export interface Person {
  name: string
  relation: string | null
}

/** Her own capitals are kept, unless there are none or nothing else. */
export function inNameCase(name: string): string {
  if (name !== name.toLowerCase() && name !== name.toUpperCase()) return name
  return name.replaceAll(/[\p{L}\d'’]+/gu, (word) => (/\d/.test(word) ? word : capitalised(word.toLowerCase())))
}

function kindOf(key: string, isCapital: boolean, language: Language): Word['kind'] {
  const cues = contactCuesOf[language]
  if (cues.titles.has(key) || (isCapital && key.length === 1 && key !== 'i')) return 'title'
  if (cues.kin.test(key)) return 'kin'
  if (cues.trade.test(key)) return 'trade'
  if (isCapital && cues.alsoNames.has(key)) return 'other'
  const isFigure = /^\d/.test(key) || Object.hasOwn(cues.digits, key)
  return isFigure || cuesOf[language].commonWords.has(key) || cues.requestWords.has(key) ? 'filler' : 'other'
}

function withoutPossessive(word: string, following: string, language: Language): string {
  const { afterOwner, namesInS } = contactCuesOf[language]
  const key = plain(word)
  const mayOwn = afterOwner.test(following) && !namesInS.has(key) && kindOf(key, false, language) !== 'filler'
  return word.replace(mayOwn ? /['’]?(?<!s)s$/i : /['’]s$/i, '')
}

export function wordsIn(text: string, language: Language): Word[] {
  const hyphenated = text.replace(globally(contactCuesOf[language].compound), (words) => words.replaceAll(' ', '-'))
  const hasCase = text !== text.toUpperCase()
  const words: Word[] = []
  for (const { 0: token, index: start } of hyphenated.matchAll(/[\p{L}\d]+(?:['’-][\p{L}\d]+)*/gu)) {
    const previous = words.at(-1)
    const gap = text.slice(previous?.end, start)
    const end = start + token.length
    const bare = withoutPossessive(text.slice(start, end), text.slice(end, end + LEAD_LENGTH), language)
    const key = plain(bare).replaceAll(' ', '')
    const isJoined = gap === ' ' || (gap === '. ' && previous?.kind === 'title')
    const startsSentence = !previous || (!isJoined && /[.!?\n]/.test(gap))
    const isCapital = hasCase && /^\p{Lu}/u.test(bare)
    const kind = kindOf(key, isCapital && !startsSentence, language)
    const isOwner = bare.length < token.length
    words.push({ text: bare, key, start, end, kind, isCapital, isOwner, startsSentence, isJoined })
  }
  return words
}

export function isRole({ kind }: Word): boolean {
  return kind === 'kin' || kind === 'trade'
}

function spelt(words: Word[]): string {
  return words.map(({ text }) => text).join(' ')
}

/** Unbroken stretches of words that could name someone. */
function runsOf(words: Word[], language: Language): Word[][] {
  const runs: Word[][] = []
  for (const [index, word] of words.entries()) {
    const isCouple =
      contactCuesOf[language].and.has(word.key) && words[index - 1]?.isCapital && words[index + 1]?.isCapital
    if (word.kind === 'filler' && !isCouple) continue
    const last = runs.at(-1)
    if (word.isJoined && last && last.at(-1) === words[index - 1]) last.push(word)
    else runs.push([word])
  }
  return runs
}

/** "kattvakten Elin" and "plumber dave" are each a relation and a name; "the taxi firm" is only a name. */
export function personOf(run: Word[]): Person {
  const [owner, ...owned] = run
  if (owner?.isOwner && owned[0] && isRole(owned[0])) {
    const relation = `${owner.text}’s ${owned[0].text}`
    return owned.length > 1 ? { name: personOf(owned).name, relation } : { name: capitalised(relation), relation: null }
  }
  const capital = run.findIndex((word) => (word.isCapital || word.kind === 'title') && !isRole(word))
  const role = run.findLastIndex(isRole)
  const isNameAfterRole = role === 0 && run.length > 1 && run[0]?.kind === 'kin'
  const start = capital >= 0 ? capital : isNameAfterRole ? 1 : 0
  const after = run.slice(start)
  const end = after.findIndex(
    (word, index) =>
      index > 0 && (word.kind === 'kin' || (after[0]?.isCapital && !word.isCapital && word.kind !== 'filler')),
  )
  const name = after.slice(0, end > 0 && after[0]?.kind !== 'title' ? end : LONGEST_NAME)
  const leading = run.slice(0, start).filter((word) => isRole(word) || word.key.length >= SHORTEST_UNKNOWN_ROLE)
  const relation = start > 0 ? leading : after.slice(name.length).filter(isRole)
  return { name: inNameCase(spelt(name)), relation: spelt(relation).toLowerCase() || null }
}

/** Whom her words are about, or null where that would be a guess. */
export function personIn(text: string, language: Language): Person | null {
  const { beforeName, afterName, beforePlace, own } = contactCuesOf[language]
  const words = wordsIn(text, language)
  const anchor = text.includes(DETAIL_MARK) ? text.indexOf(DETAIL_MARK) : 0
  const isCurt = words.length <= CURT_LENGTH
  const before = (word: Word) => (word.isJoined ? (words[words.indexOf(word) - 1]?.key ?? '') : '')
  const distance = (run: Word[]) => Math.min(...run.map(({ end }) => (end <= anchor ? anchor - end : end)))

  function likelihood(run: Word[]): number {
    const [first] = run
    if (!first) return 0
    if (beforeName.test(text.slice(Math.max(0, first.start - LEAD_LENGTH), first.start).trimEnd())) return 5
    const isBeside = anchor > 0 && distance(run) <= 2
    const isSubject = afterName.test(text.slice(first.end, first.end + LEAD_LENGTH))
    const capitalsCount = isCurt || isBeside || isSubject
    const isNamed = run.some((word) => word.isCapital && !isRole(word) && (capitalsCount || !word.startsSentence))
    if (beforePlace.has(before(first)) && run.length < words.length - 1 && anchor > 0)
      return isNamed && isBeside ? 1 : 0
    if (isNamed) return 4
    if ((isCurt || isBeside) && !run.every(isRole)) return 3
    return run.some(isRole) ? 2 : 0
  }

  const [best] = runsOf(words, language)
    .map((run) => ({ run, likelihood: likelihood(run), distance: distance(run) }))
    .filter(({ likelihood }) => likelihood > 0)
    .sort((one, other) => other.likelihood - one.likelihood || one.distance - other.distance)
  if (!best) return null

  const person = personOf(best.run)
  const roles = words.filter((word) => isRole(word) && !word.isOwner && !best.run.includes(word))
  const isNear = ({ end }: Word) => best.run.some(({ start }) => Math.abs(start - end) <= REACH_OF_TRADE)
  const role = roles.find((word) => isCurt || (word.kind === 'trade' && isNear(word)) || own.has(before(word)))
  return { ...person, relation: person.relation ?? role?.text.toLowerCase() ?? null }
}
