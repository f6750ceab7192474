import { join } from 'node:path'
import type { ModelStatus } from '../../shared/view-state.ts'
import { createModelFiles, type ModelFiles } from './carrying/model-files.ts'
import { catalogue as pinned, entriesOf, type Catalogue } from './catalogue.ts'
import type { ChatModel } from './chat/chat-model.ts'
import { createChatting } from './chat/chatting.ts'
import { assertEngineRuns } from './chat/fitness.ts'
import type { Spawn } from './child.ts'
import { quickEnough, speedOf } from './choice.ts'
import { createEmbedder, type Embedder } from './embedding/embedder.ts'
import { createFetching } from './fetching.ts'
import { prepareGguf } from './gguf/prepare.ts'
import { openLibrary, type FetchOptions, type FetchProgress, type LibraryOptions } from './library.ts'
import { createTranscriber, type Transcriber } from './speech/transcriber.ts'
import type { Verdict } from './verify.ts'

/** All that the core knows of inference. */
export interface Models {
  /** Where new ones are put. */
  folder: string
  embedder: Embedder
  speech: Transcriber
  files: ModelFiles
  /** Null while there is no file to load. The model itself loads when it is first used. */
  chat: () => ChatModel | null
  status: () => ModelStatus
  onChange: (listener: () => void) => void
  /** Fetches what chat lacks, and finds how its model runs best. A first download goes on to the speech model, unawaited. */
  fetch: () => Promise<void>
  /** Checks each model's files by SHA-256, while the core goes on with other work. */
  verify: () => Promise<Verdict[]>
  close: () => void
}

export interface ModelOptions extends Pick<LibraryOptions, 'request'> {
  folder: string
  /** The models that came with the installer. */
  bundled?: string | undefined
  /** For what Linden works out about this computer. */
  cache?: string
  /** An administrator has decided the folder, and so which models there are. */
  isManaged?: boolean
  /** For `linden models fetch`, the one way to write in an administrator's folder. */
  isInstalling?: boolean
  /** Null where downloads are forbidden. */
  hub: string | null
  spawn: Spawn
  /** A catalogue id, a GGUF file or "none". */
  chat?: string | undefined
  catalogue?: Catalogue
  onProgress?: (progress: FetchProgress) => void
}

export function createModels(options: ModelOptions) {
  const { folder, bundled, hub, request, spawn, chat: asked, onProgress } = options
  const { cache = join(folder, 'cache'), isManaged = false, isInstalling = false, catalogue = pinned } = options
  const closing = new AbortController()
  const listeners: (() => void)[] = []
  const onChange = () => (closing.signal.aborted ? undefined : listeners.forEach((listener) => listener()))
  const watchers = { signal: closing.signal, onProgress, onChange }

  const isReadOnly = isManaged && !isInstalling
  const prepare: LibraryOptions['prepare'] = (...job) => prepareGguf(spawn, ...job)
  const library = openLibrary({ folder, bundled, isReadOnly, hub, request, prepare })
  const embedder = createEmbedder(spawn, {
    id: catalogue.embedding.id,
    folder: () => library.folderOf(catalogue.embedding),
    isReady: () => library.isReady(catalogue.embedding),
  })
  const speech = createTranscriber(catalogue.speech, { spawn, library, cache, ...watchers })
  const chatting = createChatting(catalogue.chat, { spawn, library, cache, asked, isManaged, onChange })
  // Named for what was asked, so that a launch that would pick another model does not take it for its own.
  const wanted = asked === undefined ? 'chat' : (chatting.entries[0]?.id ?? catalogue.embedding.id)
  const fetching = createFetching(join(cache, `${wanted}.begun`), watchers)

  const isComplete = () =>
    library.isReady(catalogue.embedding) && (chatting.current() !== null || chatting.entries.length === 0)
  const suiting = async () => (asked ? chatting.entries : quickEnough(chatting.entries, await speedOf(embedder)))

  async function fetchMissing(fetchOptions: FetchOptions): Promise<void> {
    const isFirst = !isComplete()
    await library.fetchBest([catalogue.embedding], fetchOptions)
    if (!isComplete()) await assertEngineRuns(spawn, fetchOptions.signal)
    const chat = chatting.current()
    // A model that would not load may be damaged.
    if (!chat || chat.process.phase() === 'failed') {
      await library.fetchBest(chat ? chat.entries : await suiting(), fetchOptions)
      chatting.reopen()
    }
    await chatting.tune(fetchOptions)
    // Its failure is in its own status.
    if (isFirst) speech.fetch().catch(() => undefined)
  }

  return {
    folder,
    embedder,
    speech,
    files: createModelFiles({
      catalogue,
      library,
      chatting,
      speech,
      suiting,
      mayDownload: hub !== null,
      stopDownloads: () => Promise.all([fetching.stop(), speech.fetching.stop()]),
      tune: (stop) => fetching.run((run) => chatting.tune({ ...run, signal: AbortSignal.any([run.signal, stop]) })),
    }),
    chat: chatting.model,
    status: (): ModelStatus => fetching.status() ?? (isComplete() ? chatting.status() : { phase: 'missing' }),
    onChange: (listener: () => void) => void listeners.push(listener),
    async fetch(): Promise<void> {
      speech.resume()
      const chat = chatting.current()
      const isSettled = isComplete() && !fetching.status() && chat?.process.phase() !== 'failed'
      if (!isSettled || chat?.tuning.isMeasured() === false || fetching.wasCutShort()) await fetching.run(fetchMissing)
    },
    /** `fetch` was downloading when Linden last closed. */
    wasCutShort: fetching.wasCutShort,
    verify: () => Promise.all(entriesOf(catalogue).map((entry) => library.verify(entry, closing.signal))),
    list: () => entriesOf(catalogue).map((entry) => ({ ...entry, ready: library.isReady(entry) })),
    close(): void {
      closing.abort()
      embedder.close()
      speech.close()
      chatting.current()?.process.close()
    },
  }
}
