import type { ChatModel } from '../inference/chat/chat-model.ts'
import { sentencesOf } from '../language/text.ts'
import { backgroundText } from './background-text.ts'
import { languageIn, type BeatSource } from './beat-levels.ts'
import { isFaithful } from './faithful.ts'
import { summaryPrompt, type Level } from './prompts.ts'
import { voiceOf } from './quotes.ts'
import { refinedTitle } from './refined-title.ts'
import { labelOf } from './speakers.ts'

/** A few seconds' reading. A longer source keeps its quotations, which cover all of it. */
const LONGEST_SOURCE = 1500
const LIMITS: Record<Level, { tokens: number; sentences: number }> = {
  l1: { tokens: 120, sentences: 8 },
  l2: { tokens: 40, sentences: 1 },
  l3: { tokens: 64, sentences: 3 },
}
const LARGEST_SHARE = 0.5

type Source = Pick<BeatSource, 'category' | 'utterances'>

/** The model's summary. Null if it cannot write one, or if what it writes cannot be trusted. */
export async function rewritten(chat: ChatModel, level: Level, { category, utterances }: Source, signal: AbortSignal) {
  const language = languageIn(utterances)
  const talk = utterances.map((one) => `${labelOf(one, language)}: ${one.text}`).join('\n')
  // The model would tell her that she said what the letter says.
  const hasLetter = utterances.some((one) => voiceOf(one) === 'letter')
  if (!chat.languages.includes(language) || talk.length > LONGEST_SOURCE || hasLetter) return null

  const { tokens, sentences } = LIMITS[level]
  const text = await backgroundText(chat, summaryPrompt(level, category, talk, language), tokens, signal)
  if (!text) return null
  const isSummary =
    /^[^\n?]+[.!]$/.test(text) && sentencesOf(text).length <= sentences && text.length <= talk.length * LARGEST_SHARE
  return isSummary && isFaithful(text, talk, language) ? text : null
}

/** The model's title for a card, or label for a conversation, from her words alone. */
export async function rewrittenHeading(chat: ChatModel, { utterances }: Source, signal: AbortSignal) {
  const language = languageIn(utterances)
  const hers = utterances.flatMap(({ role, text }) => (role === 'user' ? text : []))
  return hers.length > 0 && chat.languages.includes(language) ? refinedTitle(chat, hers, language, signal) : null
}
