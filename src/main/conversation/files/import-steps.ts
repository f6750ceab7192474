import { setImmediate } from 'node:timers/promises'
import type { Core } from '../core.ts'

/** What each kind of import reports to, and waits for. */
export interface ImportSteps {
  isPreview?: boolean
  pace: () => Promise<void>
  /** Before each conversation, with the number of its messages that are passed over. */
  onConversation: (skipped: number, isNew: boolean) => Promise<void>
  onAdded: (count: number) => Promise<void>
  /** For whatever would show, or change what is here. It is done in the transaction that reveals the import. */
  atEnd: (work: () => void) => void
}

/** A message of hers waits behind at most this many, in the embedding process and then on the core's thread. */
const BATCH = 4

interface Storing<Item> {
  textOf: (item: Item) => string
  add: (item: Item, vector: Float32Array | null) => void
}

/** Stores messages a few at a time, while the next few are embedded. */
export async function storeInBatches<Item>(
  { store, models }: Core,
  items: Item[],
  { textOf, add }: Storing<Item>,
  { onAdded }: ImportSteps,
): Promise<void> {
  const embedded = (first: number) =>
    Promise.all(
      items.slice(first, first + BATCH).map(async (item) => [item, await models.embedder.embed(textOf(item))] as const),
    )

  async function storeBatch(batch: Awaited<ReturnType<typeof embedded>>): Promise<void> {
    // The next requests must be on their way before this thread gets busy.
    await setImmediate()
    store.unsynced(() => batch.forEach(([item, vector]) => add(item, vector)))
    await onAdded(batch.length)
  }

  let batch = await embedded(0)
  for (let next = BATCH; batch.length > 0; next += BATCH) {
    const [following, stored] = await Promise.allSettled([embedded(next), storeBatch(batch)])
    if (stored.status === 'rejected') throw stored.reason
    if (following.status === 'rejected') throw following.reason
    batch = following.value
  }
}
