import type { ExplanationView, FoundView, memoryCommands } from '../../../shared/memory-view.ts'
import { languageOf } from '../../language/cues.ts'
import { READ_LENGTH } from '../../language/text.ts'
import type { Found } from '../../memory/search/finder.ts'
import type { Message } from '../../storage/messages.ts'
import { placed, type Core } from '../core.ts'
import { forgetMessage } from '../erasing/forgetting.ts'
import type { Handlers } from '../handlers.ts'
import { sourcesOf } from '../view/projection.ts'
import { queryOf } from '../replies/recalling.ts'

const RESULTS_PAGE = 10

/** Search, and what went into an answer. */
export function createLookingBack(core: Core, onChange: () => void) {
  const { store, models, finder, settings, clock } = core
  let asked = { query: '', limit: RESULTS_PAGE }
  let results: FoundView | null = null
  let explainedId: number | null = null

  async function search(text: string, limit: number): Promise<Found> {
    const query = queryOf(core, text, languageOf(text, settings.read().language))
    if (query.words.length === 0) return { things: [], messages: [] }
    return finder.search(
      { query, vector: await models.embedder.embed(query.text), now: clock.now(), before: Infinity },
      limit,
    )
  }

  async function show(request: typeof asked): Promise<void> {
    asked = request
    const { query, limit } = request
    const all = await search(query, limit + 1).catch((error: unknown) => core.report(error))
    if (asked !== request) return
    const messages = (all?.messages ?? []).map(({ message: { id, role, timestamp, metadata }, excerpt }) => ({
      id,
      role,
      speaker: metadata.speaker ?? null,
      sentAt: timestamp,
      text: excerpt,
    }))
    const shown = {
      query,
      things: all?.things ?? [],
      messages: messages.slice(0, limit),
      hasMore: messages.length > limit,
      hasFailed: !all,
    }
    results = query.trim() ? shown : null
    onChange()
  }

  function explanation(): ExplanationView | null {
    const reply = store.messages.get(explainedId ?? 0)
    return reply ? { replyId: reply.id, author: authorOf(reply), sources: sourcesOf(store, reply) } : null
  }

  /** What has been deleted since the search is not shown. */
  function stillThere(view: FoundView): FoundView {
    return {
      ...view,
      things: view.things.filter(({ kind, id }) => store.things[kind].get(id)),
      messages: view.messages.filter(({ id }) => {
        const message = store.messages.get(id)
        return message && !message.metadata.isEmptied
      }),
    }
  }

  const handlers: Pick<Handlers, keyof typeof memoryCommands> = {
    'search.run': ({ query }) =>
      void show({ query: query.slice(0, READ_LENGTH), limit: RESULTS_PAGE }).catch(core.report),
    'search.more': () => void show({ ...asked, limit: asked.limit + RESULTS_PAGE }).catch(core.report),
    'reply.explain': ({ replyId }) => void (explainedId = replyId),
    'message.forget': ({ messageId }) => forgetMessage(core, placed(store.messages.get(messageId))),
  }
  return { search, handlers, view: () => ({ found: results && stillThere(results), explanation: explanation() }) }
}

function authorOf({ metadata }: Message): ExplanationView['author'] {
  return metadata.parts ? 'tool' : (metadata.author ?? 'imported')
}
