import type { Language } from '../../shared/vocabulary.ts'
import { swapCues as en } from './en/swaps.ts'
import { swapCues as sv } from './sv/swaps.ts'
import { before, literally, trimmed } from './verbatim.ts'

export interface SwapCues {
  /** The surest first. Each has a group `to`, and most a group `from`. */
  forms: RegExp[]
  /** Where either half has ended. */
  end: RegExp
  /** What comes before this is only her reason. */
  consequence: RegExp
  filler: RegExp
}

/** "Swap the marg for butter". `from` is empty in "make it six". */
export interface Swap {
  from: string
  to: string
}

const swapCuesOf: Record<Language, SwapCues> = { en, sv }

export function readSwap(text: string, language: Language): Swap | null {
  const { forms, end, consequence, filler } = swapCuesOf[language]
  const half = (words = '') => trimmed(before(trimmed(words).replace(filler, ''), end))
  const swaps = forms.map((form) => {
    const groups = form.exec(text)?.groups
    return { from: half(groups?.from?.split(consequence).at(-1)), to: half(groups?.to) }
  })
  return swaps.find(({ to }) => to) ?? null
}

/** Null unless `from` stands in the text as whole words. */
export function swapped(text: string, { from, to }: Swap): string | null {
  const pattern = literally(from)
  return from && pattern.test(text) ? text.replace(pattern, () => to) : null
}
