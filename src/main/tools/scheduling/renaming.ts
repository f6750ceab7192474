import { schedulingCuesOf } from '../../language/scheduling.ts'
import { readSwap, swapped, type Swap } from '../../language/swaps.ts'
import { plain, wordsOf } from '../../language/text.ts'
import { before, unshouted } from '../../language/verbatim.ts'
import type { Setting } from '../action.ts'
import { bestMatches } from '../matching.ts'
import { namesAThing } from './subject.ts'
import { readExpectedTime, saysAnything } from './timing.ts'

/** "Joan, not Enid". Null where it is a time that is to be replaced. */
export function wordSwapIn(text: string, setting: Setting): Swap | null {
  const swap = readSwap(unshouted(text), setting.language)
  if (!swap?.from || saysAnything(readExpectedTime(swap.to, setting))) return null
  return namesAThing(swap.to, setting) ? swap : null
}

/** The name with her words swapped in, or as it was if they are not about it. */
export function renamed(name: string, { from, to }: Swap, { language }: Setting): string {
  const kept = wordsOf(swapped(name, { from, to: '' }) ?? '')
  const words = before(to, schedulingCuesOf[language].cleft).trim().split(' ')
  // "With Joan, not Enid" repeats a word that stays.
  const fresh = words
    .slice(
      Math.max(
        0,
        words.findIndex((word) => !kept.includes(plain(word))),
      ),
    )
    .join(' ')
  const isWholeName = words.length > 1 && bestMatches(from, [name], (only) => only, language).length > 0
  return (fresh && swapped(name, { from, to: fresh })) || (isWholeName ? to : name)
}
