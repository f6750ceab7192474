import { capitalised } from '../../../shared/capitalised.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { messageCuesOf } from '../../language/message.ts'
import { sentencesOf, wordsOf } from '../../language/text.ts'
import { after, globally, literally, unquoted, unshouted } from '../../language/verbatim.ts'
import { bestMatches } from '../matching.ts'
import { contentAfter, sentenceOf } from './content.ts'

/** The new text, or the words of hers that are not in the old one. Null if she asked for no change that can be made. */
type Edited = { body: string } | { missing: string } | null

/** In words. Anything shorter only stands in for some word of the message. */
const SHORTEST_MESSAGE = 3
/** In words: "on Friday at two" corrects a detail, and is no new message. */
const LONGEST_DETAIL = 4

/** A draft's greeting, message and closing. One that she has reshaped by hand is all message. */
function partsOf(body: string): [string, string, string] {
  const paragraphs = body.split('\n\n')
  if (paragraphs.length < 3) return ['', body, '']
  return [paragraphs[0] ?? '', paragraphs.slice(1, -1).join('\n\n'), paragraphs.at(-1) ?? '']
}

function joined(...parts: string[]): { body: string } {
  return { body: parts.filter(Boolean).join('\n\n') }
}

export function withGreeting(body: string, greeting: string): string {
  const [, message, closing] = partsOf(body)
  return joined(greeting, message, closing).body
}

export function messageOf(body: string): string {
  return partsOf(body)[1]
}

function replaced(body: string, old: RegExp, fresh: string): { body: string } {
  return { body: body.replace(old, (found) => (/^\p{Lu}/u.test(found) ? capitalised(fresh) : fresh)) }
}

/** "Make it Friday" replaces the day, if there is only one. */
function swapped(body: string, fresh: string, language: Language): Edited {
  for (const pattern of messageCuesOf[language].alike) {
    const word = pattern.exec(fresh)?.[0]
    if (word && body.match(globally(pattern))?.length === 1) return replaced(body, pattern, word)
  }
  return null
}

function without(body: string, old: string, language: Language): Edited {
  const cues = messageCuesOf[language]
  const [greeting, message, closing] = partsOf(body)
  const sentences = sentencesOf(message)
  const words = unquoted(old.replace(cues.theWord, ''))
  const isPassage = cues.passage.test(old) || !words || !literally(words).test(body)
  if (!isPassage) return { body: body.replace(globally(literally(words)), '').replaceAll(/ (?=[ .,!?])/g, '') }

  const pointedOut = cues.lastSentence.test(old)
    ? sentences.slice(-1)
    : cues.firstSentence.test(old)
      ? sentences.slice(0, 1)
      : null
  const unwanted = pointedOut ?? bestMatches(old, sentences, (sentence) => sentence, language)
  if (unwanted.length === 0) return { missing: old }
  return joined(
    greeting,
    sentences
      .filter((sentence) => !unwanted.includes(sentence))
      .join('')
      .trim(),
    closing,
  )
}

export function edited(body: string, request: string, language: Language): Edited {
  const { edits, place, position, alike, pointer } = messageCuesOf[language]
  const text = unshouted(request).replace(place, '').replaceAll(/ {2,}/g, ' ')
  const tidy = (words = '') => unquoted(words.replace(globally(position), ''))
  const given = (pattern: RegExp) => tidy(pattern.exec(text)?.groups?.['fresh'])
  const statement = (words: string) => sentenceOf({ lead: 'statement', words }, 'named', language)
  const [greeting, message, closing] = partsOf(body)

  const pairs = edits.replace
    .map((pattern) => pattern.exec(text)?.groups ?? {})
    .map(({ old, fresh }) => ({ old: tidy(old?.replace(messageCuesOf[language].theWord, '')), fresh: tidy(fresh) }))
    .filter(({ old, fresh }) => old && fresh)
  const pair = pairs.find(({ old }) => literally(old).test(body))
  if (pair) return replaced(body, globally(literally(pair.old)), pair.fresh)

  const reported = edits.report.exec(text)
  const content = reported && contentAfter(reported[0], after(reported), language)
  if (content) return joined(greeting, sentenceOf(content, 'named', language), closing)

  const wording = edits.rewrite.exec(text)?.groups?.['fresh'] ?? ''
  const isPartial =
    wordsOf(wording).length < SHORTEST_MESSAGE ||
    pairs.some(({ fresh }) => wording.startsWith(`${fresh} `)) ||
    (wordsOf(wording).length <= LONGEST_DETAIL && alike.some((pattern) => pattern.test(wording)))
  if (!isPartial) return joined(greeting, statement(wording.replace(/^["“”]|["“”]$/g, '')), closing)

  const [signature, opening, ending] = [given(edits.signature), given(edits.greeting), given(edits.closing)]
  if (signature) return joined(greeting, message, `${closing.split('\n')[0] ?? ''}\n${capitalised(signature)}`.trim())
  if (opening) return joined(`${capitalised(opening)},`, message, closing)
  if (ending) return joined(greeting, message, [capitalised(ending), ...closing.split('\n').slice(1)].join('\n'))

  const unwanted = tidy(edits.remove.exec(text)?.groups?.['old'])
  const addition = given(edits.add).replace(pointer, '')
  if (unwanted && !(addition && text.search(edits.add) < text.search(edits.remove)))
    return without(body, unwanted, language)
  const swap = swapped(body, pairs[0]?.fresh ?? given(edits.swap), language)
  if (swap && !addition) return swap
  if (!addition) return pairs[0] ? { missing: pairs[0].old } : null
  return joined(greeting, `${message} ${statement(addition)}`, closing)
}
