import type { TimeWords } from '../../language/time.ts'
import type { Mention, Place } from './mention.ts'
import { has } from './scan.ts'

const WEIGHTS = { target: 8, inRequest: 4, afterRequest: 2, laterInChange: 0.01, origin: -3, pastTense: -5 }
const SIGNS = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[]
/** How many characters on either side of a mention can bear on it. */
const NEARBY = 40

export interface Weighed extends Mention {
  weight: number
  /** Where it begins with its small words: "on the" 12th. */
  leadStart: number
}

const isOfDay = (mention: Mention) => Boolean(mention.date ?? mention.day ?? mention.span ?? mention.repeat)

function areRivals(first: Mention, second: Mention): boolean {
  if (isOfDay(first)) return isOfDay(second)
  return (['clock', 'duration', 'part'] as const).some((kind) => first[kind] && second[kind])
}

export function outweighs(first: Weighed, second: Weighed): boolean {
  return first.weight - second.weight > WEIGHTS.inRequest
}

function clauseAround({ start, end }: Place, text: string, breaks: number[]): string {
  return text.slice(
    breaks.findLast((index) => index <= start),
    breaks.find((index) => index >= end),
  )
}

function weigh(mentions: Mention[], text: string, words: TimeWords): Weighed[] {
  const breaks = [0, ...Array.from(text.matchAll(words.clauseBreak), ({ index }) => index)]
  const isChange = has(text, words.change)
  const request = text.search(words.alert)
  return mentions.flatMap((mention, index) => {
    const before = text.slice(Math.max(0, mention.start - NEARBY), mention.start)
    const clause = clauseAround(mention, text, breaks)
    const inRequest = has(clause, words.alert) || has(clause, words.entry)
    const signs = {
      target: isChange && words.target.test(before),
      origin: isChange && words.origin.test(before),
      inRequest,
      laterInChange: isChange ? index : 0,
      afterRequest: request >= 0 && mention.start > request,
      pastTense: !inRequest && has(clause, words.pastTense),
    }
    // What has happened is only the reason for a reminder, whereas "she said it was Friday" may be for the diary.
    if (signs.pastTense && (isChange ? has(text.slice(mention.start, mention.end), words.pastTense) : request >= 0))
      return []
    const weight = SIGNS.reduce((sum, sign) => sum + Number(signs[sign]) * WEIGHTS[sign], 0)
    const lead = words.leadIn.exec(before)?.[0].length ?? 0
    return { ...mention, weight, leadStart: Math.max(mention.start - lead, mentions[index - 1]?.end ?? 0) }
  })
}

/** "I forget it every year, so remind me on 15 April" asks for no repeat, and the reverse for no date. */
function isBackground(mention: Weighed, all: Weighed[]): boolean {
  const weightier = mention.weight > 0 ? [] : all.filter((each) => outweighs(each, mention))
  if (mention.repeat) return weightier.some((each) => each.date ?? each.day)
  return isOfDay(mention) && weightier.some((each) => each.repeat?.every === 'day')
}

/** The mentions that she stands by, and the places of those she took back or that only end a stretch. */
export function sift(mentions: Mention[], text: string, words: TimeWords): { kept: Weighed[]; dropped: Place[] } {
  const weighed = weigh(mentions, text, words)
  const isChange = has(text, words.change)
  const kept = new Set(weighed)
  const dropped: Place[] = []
  function drop(mention: Weighed, start = mention.leadStart) {
    kept.delete(mention)
    dropped.push({ start, end: mention.end })
  }
  for (const [index, mention] of weighed.entries()) {
    const { start, leadStart, end } = mention
    const refusal = words.refusedBefore.exec(text.slice(Math.max(0, leadStart - NEARBY), leadStart))?.[0]
    if (refusal) drop(mention, leadStart - refusal.length)
    if (words.refusedAfter.test(text.slice(end, end + NEARBY))) drop(mention)
    const previous = weighed[index - 1]
    const rival = weighed.slice(0, index).findLast((each) => areRivals(each, mention))
    if (!previous || !rival) continue
    if (words.correction.test(text.slice(previous.end, leadStart))) {
      drop(rival)
      dropped.push({ start: previous.end, end: leadStart })
      mention.weight = Math.max(mention.weight, rival.weight)
    } else if (!isChange && rival === previous) {
      const between = [previous.end, previous.leadStart].map((from) => text.slice(from, start))
      if (between.some((each) => words.until.test(each))) drop(mention, previous.end)
    }
  }
  return { kept: [...kept].filter((mention) => !isBackground(mention, [...kept])), dropped }
}

/** The weightiest, and of equals the first. */
export function best(mentions: Weighed[]): Weighed | undefined {
  return mentions.toSorted((first, second) => second.weight - first.weight)[0]
}
