import type { ChatModel } from '../../inference/chat/chat-model.ts'
import { isWrittenByCode, type BeatSource } from '../../summaries/beat-levels.ts'
import { summariseCard, summariseConversation } from '../../summaries/keeping.ts'
import type { Level } from '../../summaries/prompts.ts'
import { rewritten, rewrittenHeading } from '../../summaries/rewriting.ts'
import { cardSource, conversationSource, hashOf } from '../../summaries/sources.ts'
import type { Core } from '../core.ts'

/** Older cards keep their instant form, so that idle work ends soon after any import. */
const CARDS_IN_REACH = 30

export interface Summariser {
  chat: ChatModel
  signal: AbortSignal
  report: Core['report']
}

/** Null leaves the instant form in place, and so does a model that fails. */
async function attempt(
  { chat, signal, report }: Summariser,
  level: Level | 'title' | 'l4',
  source: Omit<BeatSource, 'title'>,
): Promise<string | null> {
  const isHeading = level === 'title' || level === 'l4'
  if (!(isHeading || chat.writesSummaries) || source.utterances.length === 0) return null
  try {
    signal.throwIfAborted()
    return await (isHeading ? rewrittenHeading(chat, source, signal) : rewritten(chat, level, source, signal))
  } catch (error) {
    if (!signal.aborted) report(error)
    return null
  }
}

export async function modelLevels(summariser: Summariser, source: BeatSource, needsTitle: boolean) {
  const mayRewrite = !isWrittenByCode(source)
  return {
    title: needsTitle && source.category === 'regular' ? await attempt(summariser, 'title', source) : null,
    l1: mayRewrite ? await attempt(summariser, 'l1', source) : null,
    l2: mayRewrite ? await attempt(summariser, 'l2', source) : null,
  }
}

export async function modelOverview(summariser: Summariser, beats: BeatSource[]) {
  const utterances = beats.flatMap((beat) => beat.utterances)
  // Only code may say that something was done.
  if (beats.some(isWrittenByCode)) return { l3: null, l4: null }
  const source = { category: 'regular', utterances } as const
  return { l3: await attempt(summariser, 'l3', source), l4: await attempt(summariser, 'l4', source) }
}

/**
 * Gives the model its turn at the newest cards, and then at their conversations. Each is stored as it is finished, so
 * the work can stop at any moment and go on after a restart. What changed meanwhile is not stored.
 */
export async function refineSummaries(store: Core['store'], summariser: Summariser, onChange: () => void) {
  const { signal } = summariser
  const recent = store.cards.recent(CARDS_IN_REACH)

  for (const { id } of recent.filter(({ isRefined }) => !isRefined)) {
    summariseCard(store, id)
    const source = cardSource(store, id)
    if (!source) continue
    const levels = await modelLevels(summariser, source, !store.cards.summaryOf(id)?.isTitleFinal)
    if (signal.aborted) return
    store.cards.refine(id, { ...levels, sourceHash: hashOf([source]) })
    onChange()
  }

  for (const id of new Set(recent.map(({ conversationId }) => conversationId))) {
    summariseConversation(store, id)
    if (!store.conversationSummaries.isUnrefined(id)) continue
    const beats = conversationSource(store, id)
    const overview = await modelOverview(summariser, beats)
    if (signal.aborted) return
    store.conversationSummaries.refine(id, { ...overview, sourceHash: hashOf(beats) })
    onChange()
  }
}
