import type { Language } from '../../../shared/vocabulary.ts'
import { listCuesOf } from '../../language/lists.ts'
import { swapped, type Swap } from '../../language/swaps.ts'

/** What an item says after a swap. A new amount or quality keeps the thing itself: "make it six", "smoked". */
export function reworded(item: string, swap: Swap, language: Language): string {
  const { number, measure, quality } = listCuesOf[language]
  const isAmount = (word: string) => number.test(word) || measure.test(word)
  const { to } = swap
  const newWords = to.replace(number, '').split(' ').filter(Boolean)
  const words = item.split(' ')

  if (newWords.length === 0) return number.test(item) ? item.replace(number, to) : `${to} ${item.replace(/^an? /i, '')}`
  if (newWords.every(isAmount)) {
    const thing = words.slice(
      Math.max(
        0,
        words.findIndex((word) => !isAmount(word) && !/^an?$/i.test(word)),
      ),
    )
    return [to, ...(language === 'en' && !to.endsWith(' of') ? ['of'] : []), ...thing].join(' ')
  }
  if (newWords.every((word) => quality.test(word))) {
    return [...words.filter(isAmount), to, ...words.filter((word) => !isAmount(word) && !quality.test(word))].join(' ')
  }
  return number.test(to) || to.includes(' ') ? to : (swapped(item, swap) ?? to)
}
