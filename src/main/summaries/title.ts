import { capitalised } from '../../shared/capitalised.ts'
import { partsOf, type Intent } from '../../shared/intents.ts'
import { listed } from '../../shared/listed.ts'
import { catalogues } from '../../shared/messages/catalogues.ts'
import type { Utterance } from '../beats/utterance.ts'
import { inOrder, namingPhrases } from './phrases.ts'

const LONGEST_PAIR = 40
/** Of the beat's length, so that the title leaves room for a key point. */
const SHARE_FOR_PAIR = 0.3

/** The title that code has ready for a task, a help question or a private matter. No model may reword these. */
export function writtenTitle(intent: Intent | null, utterances: Utterance[]): string | null {
  if (!intent) return null
  const t = catalogues[utterances[0]?.language ?? 'en']
  const parts = partsOf(intent)
  if (parts.family === 'safety') return t.safety.title
  if (parts.family === 'help') return t.help[parts.kind].title
  return utterances.findLast(({ metadata }) => metadata.title)?.metadata.title ?? null
}

/** The phrase that best names the subject. One word says too little, so it gets a second. */
export function extractedTitle(utterances: Utterance[], language = utterances[0]?.language ?? 'en'): string {
  const [best, next] = namingPhrases(utterances, 2)
  if (!best) return catalogues[language].cards.untitled
  if (best.text.includes(' ')) return capitalised(best.text)

  const pair =
    best.isNoun && next?.from === best.from && !next.text.includes(' ') ? listed(inOrder([best, next]), language) : ''
  const room = Math.min(LONGEST_PAIR, utterances.reduce((sum, { text }) => sum + text.length, 0) * SHARE_FOR_PAIR)
  return capitalised(pair && pair.length <= room ? pair : best.inSentence)
}
