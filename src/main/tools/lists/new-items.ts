import type { Language } from '../../../shared/vocabulary.ts'
import { listCuesOf, type ListCues } from '../../language/lists.ts'
import { plain, sentencesOf, wordsOf } from '../../language/text.ts'
import { before, everyMatch, trimmed } from '../../language/verbatim.ts'
import { partsOf, splitRunOn } from './splitting.ts'
import { MENTION } from './which-list.ts'

/** More words than this are talk rather than an item. */
const MOST_WORDS = { goods: 9, job: 14 }
const MOST_CHARACTERS = 200
/** Enough of what comes before a cue to hold a "don't". */
const NEGATION_REACH = 24

interface Reading {
  cues: ListCues
  isJob: boolean
}

/** Lines are items, not sentences. */
function sentencesIn(text: string): string[] {
  return sentencesOf(text.replaceAll('\n', ', '))
}

function withoutFiller(part: string, { cues, isJob }: Reading): string {
  const start = isJob && cues.jobVerb.test(part) ? part : part.replace(cues.leadingFiller, '')
  return trimmed(start.replace(cues.trailingFiller, ''))
}

function isTalk(item: string, { cues, isJob }: Reading): boolean {
  if (item.length > MOST_CHARACTERS || wordsOf(item).length > MOST_WORDS[isJob ? 'job' : 'goods']) return true
  return cues.remark.test(item) && !(isJob && cues.jobVerb.test(item))
}

/** "Brown", "size five" and "two tins" say more about the item before them. */
function isAfterthought(item: string, { afterthought, number, measure, quality }: ListCues): boolean {
  const describes = (word: string) => number.test(word) || measure.test(word) || quality.test(word)
  return afterthought.test(item) || (item.split(' ').every(describes) && !(measure.test(item) && !item.includes(' ')))
}

/** The items that a stretch of her words starts with, up to where she talks of something else. */
function itemsAtStart(stretch: string, reading: Reading): string[] {
  const { cues, isJob } = reading
  const listed = before(trimmed(stretch.slice(stretch.indexOf(': ') + 1)), cues.digression)
  const isPunctuated = listed.split(',').length > 2
  const items: string[] = []
  for (const [index, attempt] of listed.split(cues.correction).entries()) {
    if (index > 0) items.pop()
    for (const part of partsOf(attempt, cues, isJob)) {
      const item = withoutFiller(before(part, cues.usedUp), reading)
      if (!plain(item) || cues.pronoun.test(item) || cues.unwanted.test(item) || cues.negation.test(item)) continue
      if (isTalk(item, reading)) return items
      if (!isAfterthought(item, cues)) items.push(...(isJob || isPunctuated ? [item] : splitRunOn(item, cues)))
      else if (items.length > 0) items.push(`${items.pop() ?? ''}, ${item}`)
    }
  }
  return items
}

/** Where she spoke of the list the items end, unless none came before or she goes on with "and". */
function itemsAroundMention(stretch: string, reading: Reading): string[] {
  const [first = '', second = ''] = stretch.split(MENTION)
  const items = itemsAtStart(first, reading)
  const goesOn = items.length === 0 || reading.cues.and.exec(trimmed(second))?.index === 0
  return goesOn ? [...items, ...itemsAtStart(second, reading)] : items
}

/** The items after each cue that she does not negate. */
function itemsAfter(cue: RegExp, text: string, reading: Reading): string[] {
  const { negation, unwanted } = reading.cues
  return sentencesIn(text).flatMap((sentence) =>
    everyMatch(sentence, cue).flatMap((match, index, matches) => {
      const lead = sentence.slice(Math.max(0, match.index - NEGATION_REACH), match.index)
      const stretch = before(
        sentence.slice(match.index + match[0].length, matches[index + 1]?.index),
        reading.cues.putIt,
      )
      const isNegated = (negation.test(lead) && !lead.endsWith(', ')) || unwanted.test(stretch.trim())
      return isNegated ? [] : itemsAroundMention(stretch, reading)
    }),
  )
}

/** In "Karin is coming so scones on the list", what comes first is only the reason. */
function withoutReason(stretch: string, { cues }: Reading): string {
  const last = stretch.split(cues.consequence).at(-1) ?? ''
  return last.search(MENTION) > 1 ? last : stretch
}

/** Items with no cue before them: "bread and jam on the list", "the coffee is finished", "stamps, add them". */
function bareItems(text: string, reading: Reading): string[] {
  const stretches = sentencesIn(text).map((sentence) => withoutReason(before(sentence, reading.cues.put), reading))
  const found = stretches.map((stretch) => itemsAroundMention(stretch, reading))
  // After a sentence of talk, a short one is seldom an item.
  return found[0]?.length === 0 && reading.cues.remark.test(stretches[0] ?? '') ? [] : found.flat()
}

/** Takes the items after the surest kind of cue that has any, and what she joins to them: "jam, and add tea". */
function itemsByCue([cue, ...weaker]: RegExp[], text: string, reading: Reading): string[] {
  if (!cue) return bareItems(text, reading)
  const items = itemsAfter(cue, text, reading)
  if (items.length === 0) return itemsByCue(weaker, text, reading)
  const earlier = before(text, cue)
  const isJoined = reading.cues.joined.test(earlier) || reading.cues.more.test(text)
  return isJoined ? [...itemsByCue(weaker, earlier, reading), ...items] : items
}

/** What she wants on a list, in her own words. Empty where that is in doubt. */
export function readNewItems(
  text: string,
  language: Language,
  { isJob, isOrder }: { isJob: boolean; isOrder: boolean },
): string[] {
  const cues = listCuesOf[language]
  const surestFirst = [...(isOrder ? [cues.order] : []), cues.put, ...(isJob ? [] : [cues.need])]
  return itemsByCue(surestFirst, text, { cues, isJob })
}
