import { capitalised } from '../../shared/capitalised.ts'
import { nameSchema, type Preferences } from '../../shared/preferences-view.ts'
import { LANGUAGES, type Language } from '../../shared/vocabulary.ts'
import { cuesOf } from '../language/cues.ts'
import { PREFERENCE_CUES } from '../language/preferences.ts'
import { plain, sentencesOf } from '../language/text.ts'

export interface Wishes {
  changes: Partial<Preferences>
  asksName: boolean
  /** The message says nothing else. */
  isAll: boolean
}

/** Anything longer is likely to be someone else's text. */
const LONGEST_MESSAGE = 300
const MOST_NAME_WORDS = 3
const NONE: Wishes = { changes: {}, asksName: false, isAll: false }

/** What a message says of how she wants to be spoken to. So few words do not show their language, so each is tried. */
export function wishesIn(text: string, replyBefore = ''): Wishes {
  if (text.length > LONGEST_MESSAGE || /["“”]/.test(text)) return NONE
  return LANGUAGES.map((language) => read(text, replyBefore, language)).find((wishes) => wishes !== null) ?? NONE
}

function read(text: string, replyBefore: string, language: Language): Wishes | null {
  const cues = PREFERENCE_CUES[language]
  if (cues.reporting.test(plain(text))) return null
  const question = sentencesOf(replyBefore).at(-1) ?? ''
  const isAnswer = question.includes('?') && cues.asksLength.test(plain(question))
  const clauses = clausesOf(text, language)
  const wishes: Wishes = { changes: {}, asksName: false, isAll: true }
  const unsure: Partial<Preferences> = {}

  for (const words of clauses) {
    const clause = plain(words.join(' '))
    const name = nameIn(words, language)
    if (name) (name.isPlain ? wishes.changes : unsure).name = name.text
    else if (!isAnswer && cues.shorter.test(clause)) unsure.wantsShorter = true
    else if (!isAnswer && cues.longer.test(clause)) unsure.wantsShorter = false
    else if (cues.asksName.test(clause)) wishes.asksName = true
    else wishes.isAll = false
  }
  // Among other talk, "too long" may be about a skirt. Alone it is acknowledged, so she would see a mistake.
  if (wishes.isAll) Object.assign(wishes.changes, unsure)
  return wishes.asksName || Object.keys(wishes.changes).length > 0 ? wishes : null
}

/** Each as her own words, without the courtesies at its ends. */
function clausesOf(text: string, language: Language): string[][] {
  const { joining, padding } = PREFERENCE_CUES[language]
  const counts = (word: string) => plain(word) !== '' && !padding.has(plain(word))
  return sentencesOf(text)
    .flatMap((sentence) => sentence.split(/[,;!?]|\.+\s*$/))
    .flatMap((part) => part.split(joining))
    .map((clause) => clause.trim().split(/\s+/))
    .filter((words) => words.some(counts))
    .map((words) => words.slice(words.findIndex(counts), words.findLastIndex(counts) + 1))
}

/** A name runs from its cue to the end of the clause. It is plain if she wrote it with capitals, as names are written. */
function nameIn(words: string[], language: Language): { text: string; isPlain: boolean } | null {
  const { introduction, address, titles, notNames } = PREFERENCE_CUES[language]
  const clause = plain(words.join(' '))
  const cue = (introduction.exec(clause) ?? address.exec(clause))?.[0]
  const parts = cue ? words.slice(cue.split(' ').length) : []
  const [first] = parts
  if (!first || parts.length > MOST_NAME_WORDS || notNames.test(plain(parts.join(' ')))) return null

  const isPlain = parts.every((part) => /^\p{Lu}.*\p{Ll}/u.test(part))
  const hasTitle = titles.has(plain(first))
  const isIntroduced = introduction.test(clause)
  const isEveryday = parts.some((part) => cuesOf[language].commonWords.has(plain(part)))
  if (!isPlain && (isEveryday || parts.length > (hasTitle || isIntroduced ? 2 : 1))) return null

  const name = (isIntroduced && !hasTitle ? [first] : parts).join(' ')
  const text = isPlain ? name : name.toLowerCase().replaceAll(/[^ -]+/g, (part) => capitalised(part))
  return nameSchema.safeParse(text).success ? { text, isPlain } : null
}
