import { existsSync } from 'node:fs'
import { totalmem } from 'node:os'
import { basename, join } from 'node:path'
import { z } from 'zod'
import type { ModelHoldings } from '../../../shared/model-files-view.ts'
import type { ModelStatus } from '../../../shared/view-state.ts'
import { jsonFile } from '../../storage/json-file.ts'
import type { ChatEntry } from '../catalogue.ts'
import type { Spawn } from '../child.ts'
import { chooseChat, ownChatFile } from '../choice.ts'
import type { FetchOptions, Library } from '../library.ts'
import { ModelFileError } from '../model-file-error.ts'
import { createChatModel } from './chat-model.ts'
import { adoptFile } from './own-file.ts'
import { openTuning, trialOf } from './tuning.ts'

export type Chatting = ReturnType<typeof createChatting>

interface Options {
  spawn: Spawn
  library: Library
  cache: string
  asked: string | undefined
  isManaged: boolean
  onChange: () => void
}

/** Which model chats: the one asked for at launch, else a file chosen on this computer, else the best that is here. */
export function createChatting(offered: ChatEntry[], { spawn, library, cache, asked, isManaged, onChange }: Options) {
  const { entries, ownFile } = chooseChat(offered, asked, totalmem())
  const fixedBy: ModelHoldings['fixedBy'] = isManaged ? 'policy' : asked === undefined ? null : 'commandLine'
  const kept = jsonFile(join(library.folder, 'chosen.json'), z.object({ path: z.string(), contextSize: z.int() }))
  let chosen = fixedBy ? null : readChosen()
  let current = open()

  function readChosen() {
    try {
      return kept.read()
    } catch {
      return null
    }
  }

  function open() {
    const own = chosen && existsSync(chosen.path) ? ownChatFile(chosen.path, chosen.contextSize) : ownFile
    const entry = own ? undefined : entries.find(library.isReady)
    const file = entry ? { ...entry, path: library.ggufOf(entry) } : own
    if (!file) return null
    const tuning = openTuning(cache, file.path)
    const { model, process } = createChatModel(spawn, file, tuning, () => {
      const hasGone = process.phase() === 'failed' && file.path === chosen?.path && !existsSync(file.path)
      if (hasGone) reopen()
      else onChange()
    })
    return { model, process, entries: entry ? [entry] : [], file, tuning }
  }

  function reopen(): void {
    current?.process.close()
    current = open()
    onChange()
  }

  return {
    /** The catalogue's models that may chat here, best first. */
    entries,
    current: () => current,
    model: () => (current && !current.process.cannotRun() ? current.model : null),
    status(): ModelStatus {
      if (!current) return { phase: 'off' }
      if (current.process.cannotRun()) return { phase: 'failed', problem: 'cannotRun' }
      const phase = current.process.phase()
      return phase === 'failed' ? { phase, problem: 'load' } : { phase: phase === 'ready' ? phase : 'loading' }
    },
    async tune({ onProgress, signal }: FetchOptions): Promise<void> {
      if (!current || current.tuning.isMeasured() || signal.aborted) return
      onProgress({ step: 'tuning' })
      await current.tuning.measure(trialOf(spawn, current.file, cache, signal), signal)
    },
    /** After files have come or been mended. */
    reopen,
    /** With null, back to the usual model. What chats now is replaced only by a file that has been seen to load. */
    async choose(path: string | null, options: FetchOptions): Promise<void> {
      if (fixedBy) throw new ModelFileError((t) => t.fixedBy[fixedBy])
      const file = path === null ? null : await adoptFile(spawn, path, join(library.folder, 'own'), options)
      if (file) kept.write({ path: file.path, contextSize: file.contextSize })
      else kept.remove()
      chosen = file
      reopen()
    },
    view: (): Pick<ModelHoldings, 'chatting' | 'chosen' | 'fixedBy'> => ({
      chatting: current && (current.entries[0]?.id ?? basename(current.file.path)),
      chosen: chosen && { name: basename(chosen.path), isGone: current?.file.path !== chosen.path },
      fixedBy,
    }),
  }
}
