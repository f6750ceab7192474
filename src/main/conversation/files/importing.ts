import type { ImportCounts } from '../../../shared/exchange-view.ts'
import type { Fields, Kind } from '../../../shared/things.ts'
import type { Archive } from '../../exchange/archive/format.ts'
import type { Things, TranscriptStream } from '../../exchange/incoming.ts'
import { createPace } from '../../exchange/pace.ts'
import type { Transcript } from '../../exchange/transcript.ts'
import { unseenThings } from '../../exchange/unseen-things.ts'
import type { Store } from '../../storage/store.ts'
import type { Shelves } from '../../storage/things.ts'
import type { Core } from '../core.ts'
import type { ImportSteps } from './import-steps.ts'
import { transcriptImporter } from './importing-transcript.ts'
import { addUnsetChoices, unarchive } from './unarchiving.ts'

export interface ImportOptions {
  /** The saved things of each file. */
  things?: Things[]
  streams?: TranscriptStream[]
  /** Linden's own exports. Their saved things come with the other files'. */
  archives?: Archive[]
  /** Only counts, and stores nothing. */
  isPreview?: boolean
  onProgress?: (share: number) => void
  /** Stops it, and what it had stored goes. */
  signal?: AbortSignal
  /** The import stands still meanwhile. */
  isAnsweringHer?: () => boolean
}

const DISCARDED_AT_ONCE = 4

/** What a crash left of an import was never shown, and goes. */
export function discardUnfinishedImport(store: Store): void {
  store.conversations.remove(store.conversations.hidden())
}

/** The same while she may be talking, when taking it all at once would hold up her window. */
async function discardGradually(store: Store): Promise<void> {
  const pace = createPace()
  const hidden = store.conversations.hidden()
  for (const id of hidden) {
    while (store.unsynced(() => store.conversations.shorten(id, DISCARDED_AT_ONCE))) await pace()
    store.unsynced(() => store.conversations.remove([id]))
  }
  if (hidden.length > 0) store.erasure.emptyLog()
}

/** Everything is added, or nothing. Transcripts are hidden until the last is in. */
export async function importTranscripts(
  core: Core,
  transcripts: Transcript[],
  { things = [], streams = [], archives = [], isPreview, onProgress, signal, isAnsweringHer }: ImportOptions = {},
): Promise<ImportCounts> {
  const { store, settings } = core
  const total = [...transcripts, ...archives.flatMap(({ conversations }) => conversations)]
    .map(({ messages }) => messages.length)
    .concat(streams.map(({ messageCount }) => messageCount))
    .reduce((sum, count) => sum + count, 0)
  const added = { conversations: 0, messages: 0, things: 0 }
  const pace = createPace(signal, isAnsweringHer)
  const ending: (() => void)[] = []
  let passed = 0

  function progress(): Promise<void> {
    if (total > 0) onProgress?.((passed + added.messages) / total)
    return pace()
  }

  const steps: ImportSteps = {
    isPreview,
    pace,
    onConversation(skipped, isNew) {
      passed += skipped
      if (isNew) added.conversations++
      return progress()
    },
    onAdded(count) {
      added.messages += count
      return progress()
    },
    atEnd: (work) => ending.push(work),
  }

  // What an earlier import failed to take away must not be shown with this one.
  if (!isPreview) discardUnfinishedImport(store)
  try {
    for (const archive of archives) await unarchive(core, archive, steps)
    const importTranscript = transcriptImporter(core, steps)
    for await (const transcript of inTurn([transcripts, ...streams])) await importTranscript(transcript)
    await pace()
    store.transaction(() => {
      const unseen = unseenThings(store.things, things, settings.read().language)
      added.things = unseen.length
      if (isPreview) return
      for (const { kind, fields } of unseen) put(store.things, kind, fields)
      for (const work of ending) work()
      store.conversations.revealHidden()
      // Last, because the settings file cannot be rolled back.
      for (const archive of archives) addUnsetChoices(core, archive)
    })
  } finally {
    if (!isPreview) await discardGradually(store)
  }
  const offered = things.flatMap((file) => Object.values(file).flat()).length
  return { added, skipped: { messages: passed, things: offered - added.things } }
}

async function* inTurn(sources: (Transcript[] | TranscriptStream)[]): AsyncGenerator<Transcript> {
  for (const source of sources) yield* source
}

function put<Of extends Kind>(shelves: Shelves, kind: Of, fields: Fields<Of>): void {
  shelves[kind].put(fields)
}
