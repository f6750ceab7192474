import { capitalised } from '../../shared/capitalised.ts'
import { partsOf, type Intent } from '../../shared/intents.ts'
import { catalogues } from '../../shared/messages/catalogues.ts'
import type { Language } from '../../shared/vocabulary.ts'
import type { Utterance } from '../beats/utterance.ts'
import { cuesOf, stemsOf } from '../language/cues.ts'
import { plain } from '../language/text.ts'

const LONGEST_TITLE = { words: 5, characters: 44 }

/** The title that code has ready for a task, a help question or a private matter. No model may reword these. */
export function writtenTitle(intent: Intent | null, utterances: Utterance[]): string | null {
  if (!intent) return null
  const t = catalogues[utterances[0]?.language ?? 'en']
  const parts = partsOf(intent)
  if (parts.family === 'safety') return t.safety.title
  if (parts.family === 'help') return t.help[parts.kind].title
  return utterances.findLast(({ metadata }) => metadata.title)?.metadata.title ?? null
}

/** The phrase of hers that best names what the beat keeps coming back to. */
export function extractedTitle(utterances: Utterance[]): string {
  const mentions = (stem: string) => utterances.filter(({ stems }) => stems.has(stem)).length
  const candidates = utterances
    .filter(({ role }) => role === 'user')
    .flatMap(({ text, language }, turn) =>
      phrasesOf(text, language).map(({ phrase, followsDeterminer }) => {
        const weights = stemsOf(phrase, language).map((stem) => (mentions(stem) - 0.5) * Math.min(1, stem.length / 4))
        const score =
          (Math.max(...weights) + weights.reduce((sum, weight) => sum + weight, 0) / 2) * (followsDeterminer ? 1.2 : 1)
        return { phrase, score: score / (1 + turn / 4) }
      }),
    )
  const best = candidates.toSorted((first, second) => second.score - first.score)[0]
  return best ? capitalised(best.phrase) : catalogues[utterances[0]?.language ?? 'en'].cards.untitled
}

/** Runs of naming words, alone and joined to the next run: "black spots", "roses", "black spots on the roses". */
function phrasesOf(text: string, language: Language): { phrase: string; followsDeterminer: boolean }[] {
  const { determiners, joiners } = cuesOf[language]
  const readable = text === text.toUpperCase() ? text.toLowerCase() : text
  return readable.split(/[^\p{L}\p{N}'’ -]+/u).flatMap((clause) => {
    const words = clause.split(' ').filter(Boolean)
    const names = words.map((word) => !/\d/.test(word) && stemsOf(word, language).length > 0)
    const found = []
    for (let start = 0; start < words.length; start++) {
      if (!names[start] || names[start - 1]) continue
      for (let end = start; end < Math.min(words.length, start + LONGEST_TITLE.words); end++) {
        if (!names[end] && !joiners.has(plain(words[end] ?? ''))) break
        const phrase = words.slice(start, end + 1).join(' ')
        if (names[end] && !names[end + 1] && phrase.length <= LONGEST_TITLE.characters) {
          found.push({ phrase, followsDeterminer: determiners.has(plain(words[start - 1] ?? '')) })
        }
      }
    }
    return found
  })
}
