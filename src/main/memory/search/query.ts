import { addDays, addMonths, startOfDay } from 'date-fns'
import { namesIn } from '../../../shared/dates.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { MEMORY_CUES } from '../../language/memory.ts'
import { plain, READ_LENGTH, wordsOf } from '../../language/text.ts'

export interface Query {
  /** As the speaker would have put it, which is what is embedded. */
  text: string
  words: string[]
  language: Language
  /** Someone in an imported transcript, whose messages she asks about. */
  speaker: string | null
  period: { from: number; until: number } | null
  asksWhen: boolean
}

interface Viewpoint {
  language: Language
  now: number
  isSpeaker: (name: string) => boolean
}

const MOST_WORDS = 24

export function readQuery(written: string, { language, now, isSpeaker }: Viewpoint): Query {
  const cues = MEMORY_CUES[language]
  const speakers: string[] = []
  // "What is Ann's dog called" is answered by a message in which Ann says "my dog".
  const text = written
    .slice(0, READ_LENGTH)
    .replaceAll(/(\p{L}{2,})(['’]s\b)?/gu, (whole, name: string, owns?: string) => {
      if (!isSpeaker(name)) return whole
      speakers.push(name.toLowerCase())
      return cues.self[owns ? 1 : 0]
    })
  const words = wordsOf(text.replaceAll(/['’]s\b/g, '')).filter((word) => word.length > 1 || /\d/.test(word))
  return {
    text,
    words: [...new Set(words)].slice(0, MOST_WORDS),
    language,
    speaker: speakers[0] ?? null,
    period: periodIn(plain(text), language, now),
    asksWhen: cues.asksWhen.test(plain(text)),
  }
}

/** "Yesterday", "in July" or "on 8 May 2023". A search looks back, so a month with no year is the latest one. */
function periodIn(words: string, language: Language, now: number): Query['period'] {
  const daysAgo = (days: number) => addDays(startOfDay(now), -days).getTime()
  const near = MEMORY_CUES[language].periods.find(([cue]) => cue.test(words))
  if (near) return { from: daysAgo(near[1]), until: daysAgo(near[2]) }

  const months = namesIn(language).months.map((month) => month.toLowerCase())
  const [, before, name = '', after, year] =
    new RegExp(
      `(?:(?<![^ ])(\\d\\d?)\\S{0,2} (?:of )?|^|(?<= ))(?!^may i)(${months.join('|')})(?: (\\d\\d?)\\D{0,2}(?![^ ]))?(?: (\\d{4}))?(?![^ ])`,
    ).exec(words) ?? []
  const month = months.indexOf(name)
  if (month < 0) return null
  const day = before ?? after
  const today = new Date(now)
  const from = new Date(Number(year ?? today.getFullYear() - Number(month > today.getMonth())), month, Number(day ?? 1))
  return { from: from.getTime(), until: (day ? addDays(from, 1) : addMonths(from, 1)).getTime() }
}
