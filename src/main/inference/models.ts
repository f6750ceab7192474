import { totalmem } from 'node:os'
import { join } from 'node:path'
import type { ModelStatus } from '../../shared/view-state.ts'
import { catalogue } from './catalogue.ts'
import { createChatModel, type ChatFile, type ChatModel } from './chat/chat-model.ts'
import { assertEngineRuns } from './chat/fitness.ts'
import { openTuning, trialOf } from './chat/tuning.ts'
import type { Spawn } from './child.ts'
import { chooseChat, quickEnough, speedOf } from './choice.ts'
import { DownloadError } from './download.ts'
import { createEmbedder, type Embedder } from './embedding/embedder.ts'
import { prepareGguf } from './gguf/prepare.ts'
import { openLibrary, type FetchProgress } from './library.ts'
import { createTranscriber, type Transcriber } from './speech/transcriber.ts'
import type { Verdict } from './verify.ts'

/** All that the core knows of inference. */
export interface Models {
  /** Where new ones are put. */
  folder: string
  embedder: Embedder
  speech: Transcriber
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

export interface ModelOptions {
  folder: string
  /** The models that came with the installer. */
  bundled?: string | undefined
  /** Null where downloads are forbidden. */
  hub: string | null
  spawn: Spawn
  /** A catalogue id, a GGUF file or "none". */
  chat?: string | undefined
  onProgress?: (progress: FetchProgress) => void
}

export function createModels({ folder, bundled, hub, spawn, chat: asked, onProgress }: ModelOptions) {
  const library = openLibrary({ folder, bundled, hub, prepare: (...job) => prepareGguf(spawn, ...job) })
  const choice = chooseChat(catalogue.chat, asked, totalmem())
  const entries = [catalogue.embedding, catalogue.speech, ...catalogue.chat]
  const closing = new AbortController()
  const listeners: (() => void)[] = []
  const notify = () => listeners.forEach((listener) => listener())

  const embedder = createEmbedder(spawn, {
    id: catalogue.embedding.id,
    folder: library.folderOf(catalogue.embedding),
    isReady: () => library.isReady(catalogue.embedding),
  })
  const speech = createTranscriber(catalogue.speech, {
    spawn,
    library,
    signal: closing.signal,
    onProgress,
    onChange: notify,
  })
  let chat = openChat()
  let isComplete = hasEverything()
  let download: { status: ModelStatus; running: Promise<void> | null } | null = null

  function openChat() {
    const entry = choice.entries.find(library.isReady)
    const file: ChatFile | null = entry ? { ...entry, path: library.ggufOf(entry) } : choice.ownFile
    if (!file) return null
    const tuning = openTuning(join(folder, 'cache'), file.path)
    const tune = () => tuning.measure(trialOf(spawn, file, tuning.folder, closing.signal))
    return { ...createChatModel(spawn, file, tuning, notify), isTuned: tuning.isMeasured, tune }
  }

  function hasEverything(): boolean {
    return library.isReady(catalogue.embedding) && (chat !== null || choice.entries.length === 0)
  }

  function report(progress: FetchProgress): void {
    onProgress?.(progress)
    const status = statusOf(progress)
    if (!download || JSON.stringify(status) === JSON.stringify(download.status)) return
    download.status = status
    notify()
  }

  async function fetchMissing(): Promise<void> {
    const options = { onProgress: report, signal: closing.signal }
    try {
      await library.fetchBest([catalogue.embedding], options)
      if (!hasEverything()) await assertEngineRuns(spawn, closing.signal)
      if (!chat)
        await library.fetchBest(asked ? choice.entries : quickEnough(choice.entries, await speedOf(embedder)), options)
      chat ??= openChat()
      if (chat && !chat.isTuned()) {
        report({ step: 'tuning' })
        await chat.tune()
      }
      // Its failure is in its own status.
      if (!isComplete) speech.fetch().catch(() => undefined)
      isComplete = hasEverything()
      download = null
    } catch (error) {
      download = {
        status: { phase: 'failed', problem: error instanceof DownloadError ? error.problem : 'disk' },
        running: null,
      }
      throw error
    } finally {
      if (!closing.signal.aborted) notify()
    }
  }

  return {
    folder,
    embedder,
    speech,
    chat: () => (chat && !chat.process.cannotRun() ? chat.model : null),
    status(): ModelStatus {
      if (download) return download.status
      if (!isComplete) return { phase: 'missing' }
      if (!chat) return { phase: 'off' }
      if (chat.process.cannotRun()) return { phase: 'failed', problem: 'cannotRun' }
      const phase = chat.process.phase()
      return phase === 'failed' ? { phase, problem: 'load' } : { phase: phase === 'ready' ? phase : 'loading' }
    },
    onChange: (listener: () => void) => void listeners.push(listener),
    async fetch(): Promise<void> {
      if (isComplete && chat?.isTuned() !== false) return
      if (download?.running) return download.running
      const running = fetchMissing()
      download = { status: { phase: 'preparing' }, running }
      notify()
      return running
    },
    verify: () => Promise.all(entries.map((entry) => library.verify(entry, closing.signal))),
    list: () =>
      entries.map((entry) => ({
        ...entry,
        ready: library.isReady(entry),
      })),
    close(): void {
      closing.abort()
      embedder.close()
      speech.close()
      chat?.process.close()
    },
  }
}

function statusOf(progress: FetchProgress): ModelStatus {
  if (progress.step !== 'fetching') return { phase: 'preparing' }
  const percent = Math.floor((100 * progress.receivedBytes) / progress.totalBytes)
  return { phase: 'fetching', percent, megabytes: Math.round(progress.totalBytes / 1e6) }
}
