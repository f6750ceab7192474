import type { ModelHoldings, ModelRow } from '../../../shared/model-files-view.ts'
import { LANGUAGES } from '../../../shared/vocabulary.ts'
import { entriesOf, filesOf, type Catalogue, type ChatEntry, type Entry } from '../catalogue.ts'
import type { Chatting } from '../chat/chatting.ts'
import type { FetchOptions, Library } from '../library.ts'
import { ModelFileError } from '../model-file-error.ts'
import type { Transcriber } from '../speech/transcriber.ts'
import { failureOf } from './failure.ts'
import { giveModels, type Given } from './giving.ts'
import { findModels, takeModels } from './taking.ts'

export type ModelFiles = ReturnType<typeof createModelFiles>

interface Parts {
  catalogue: Catalogue
  library: Library
  chatting: Chatting
  speech: Transcriber
  suiting: () => Promise<ChatEntry[]>
  mayDownload: boolean
  stopDownloads: () => Promise<unknown>
  /** Finds how the chat model runs best, with no download. Stopping it is no failure: the model chats all the same. */
  tune: (signal: AbortSignal) => Promise<void>
}

/** What can be done with the models' files where there is no internet. What it throws is a ModelFileError. */
export function createModelFiles(parts: Parts) {
  const { catalogue, library, chatting, speech, suiting, mayDownload, stopDownloads, tune } = parts
  const all = entriesOf(catalogue)

  function rowOf(entry: Entry): ModelRow {
    const chat = catalogue.chat.find(({ id }) => id === entry.id)
    const reported = chat?.offeredFromGigabytes ?? null
    return {
      id: entry.id,
      job: chat ? 'chat' : entry === catalogue.speech ? 'speech' : 'understanding',
      languages: chat?.languages ?? [...LANGUAGES],
      megabytes: Math.round(filesOf(entry).reduce((sum, { bytes }) => sum + bytes, 0) / 1e6),
      isHere: library.isReady(entry),
      // The system reports a little less than the memory that a computer is sold with.
      forGigabytes: reported && reported + 1,
    }
  }

  return {
    holdings: (): ModelHoldings => ({ rows: all.map(rowOf), ...chatting.view(), mayDownload }),

    /** From a folder, or from whichever of the sticks holds them. */
    async take(from: { folder: string } | { sticks: string[] }, options: FetchOptions): Promise<void> {
      if (library.isReadOnly) throw new ModelFileError((t) => t.fixedBy.policy)
      const found = await findModels('folder' in from ? [from.folder] : from.sticks, all)
      if (found.size === 0) throw new ModelFileError((t) => ('folder' in from ? t.noneIn(from.folder) : t.noStick))
      const place = 'folder' in from ? from.folder : from.sticks.join(', ')
      await stopDownloads()
      const fitting = chatting.entries
      const taking = takeModels(found, { library, catalogue, fitting, suiting }, options)
      const [damaged] = await taking.finally(chatting.reopen)
      if (damaged) throw new ModelFileError((t) => t.stillDamaged(place, damaged.id))
      await tune(options.signal)
      const [least] = fitting.slice(-1)
      const isNamed = chatting.view().fixedBy === 'commandLine'
      if (least && !chatting.current())
        throw new ModelFileError((t) => (isNamed ? t.lacks(place, least.id) : t.noneSuits(place)))
      if (!library.isReady(catalogue.embedding)) throw new ModelFileError((t) => t.lacks(place, catalogue.embedding.id))
    },

    /** With no id, all that is here. With one, a whole set around that chat model, wherever it has to come from. */
    give(folder: string, id: string | null, options: FetchOptions): Promise<Given> {
      const chat = chatting.current()
      const ownFile = id === null && chat?.entries.length === 0 ? chat.file.path : undefined
      const named = catalogue.chat.filter((entry) => entry.id === id)
      const embedding = [catalogue.embedding].filter((entry) => mayDownload || library.isReady(entry))
      const entries = id === null ? all.filter(library.isReady) : [...named, ...embedding, catalogue.speech]
      return giveModels(library, folder, { entries, optional: catalogue.speech, ownFile }, options)
    },

    /** Downloads afresh each damaged or missing file of any model that is here. Returns the ids of those that were mended. */
    async mend(options: FetchOptions, { withSpeech = true } = {}): Promise<string[]> {
      const mended = []
      for (const entry of [catalogue.embedding, ...catalogue.chat, ...(withSpeech ? [catalogue.speech] : [])]) {
        if ((await library.verify(entry, options.signal)).state !== 'damaged') continue
        if (library.isReadOnly) throw new ModelFileError((t) => t.needsAdministrator(entry.id))
        await library.fetchBest([entry], options).catch((cause: unknown) => {
          if (!mayDownload) throw new ModelFileError((t) => t.needsStick(entry.id), { cause })
          throw failureOf(cause, library.folder)
        })
        mended.push(entry.id)
        // Speak must not go on showing a download that failed earlier.
        if (entry === catalogue.speech) await speech.fetching.stop()
        else chatting.reopen()
      }
      return mended
    },

    async choose(path: string | null, options: FetchOptions): Promise<void> {
      await chatting.choose(path, options)
      if (path !== null) await stopDownloads()
      if (chatting.current()) await tune(options.signal)
    },
  }
}
