import type { ListCues } from '../../language/lists.ts'
import { everyMatch, trimmed } from '../../language/verbatim.ts'

const COMMA = /(?<!\d),|,(?!\d)|[;:]|[.!?](?= |$)/

/** Divides at each "and" that stands between two items. In a job it may not: "ring Ann and Bob". */
function splitAtAnd(text: string, cues: ListCues, isJob: boolean): string[] {
  const pairs = everyMatch(text, cues.pair)
  const cuts = everyMatch(text, cues.and)
    .filter(({ index }) => !pairs.some((pair) => pair.index <= index && index < pair.index + pair[0].length))
    .map((and) => ({ start: and.index, end: and.index + and[0].length }))
    .filter(({ end }) => !isJob || cues.jobVerb.test(text.slice(end).trim()))
  return [0, ...cuts.map(({ end }) => end)].map((from, index) => text.slice(from, cuts[index]?.start))
}

/** The parts that her commas and "and" mark out. */
export function partsOf(text: string, cues: ListCues, isJob: boolean): string[] {
  return text
    .split(COMMA)
    .flatMap((part) => splitAtAnd(part, cues, isJob))
    .map(trimmed)
    .filter(Boolean)
}

/** "milk eggs" is two things, since one that is known ends and another begins. Unknown words stay together. */
export function splitRunOn(text: string, cues: ListCues): string[] {
  const words = text.split(' ')
  const items: string[][] = []
  for (const [index, word] of words.entries()) {
    const previous = words[index - 1] ?? ''
    const following = words.slice(index + 1)
    const isAmount = cues.number.test(word) && following.some((later) => cues.goods.test(later))
    const begins = cues.goods.test(word) || isAmount || (cues.quality.test(word) && following.length > 0)
    const isNew = cues.goods.test(previous) && begins && !cues.compound.test(`${previous} ${word}`)
    if (index === 0 || isNew) items.push([])
    items.at(-1)?.push(word)
  }
  return items.map((item) => item.join(' '))
}
