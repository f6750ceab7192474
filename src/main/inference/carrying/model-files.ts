import type { ModelHoldings, ModelRow } from '../../../shared/model-files-view.ts'
import { LANGUAGES } from '../../../shared/vocabulary.ts'
import { entriesOf, filesOf, type Catalogue, type ChatEntry, type Entry } from '../catalogue.ts'
import type { Chatting } from '../chat/chatting.ts'
import type { FetchOptions, Library } from '../library.ts'
import { ModelFileError } from '../model-file-error.ts'
import { failureOf } from './failure.ts'
import { giveModels } from './giving.ts'
import { findModels, takeModels } from './taking.ts'

export type ModelFiles = ReturnType<typeof createModelFiles>

interface Parts {
  catalogue: Catalogue
  library: Library
  chatting: Chatting
  suiting: () => Promise<ChatEntry[]>
  mayDownload: boolean
  stopDownloads: () => Promise<unknown>
  /** Finds how the chat model runs best, with no download. */
  tune: () => Promise<void>
}

/** What can be done with the models' files where there is no internet. What it throws is a ModelFileError. */
export function createModelFiles({ catalogue, library, chatting, suiting, mayDownload, stopDownloads, tune }: Parts) {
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
      const found = await findModels('folder' in from ? [from.folder] : from.sticks, all)
      if (found.size === 0) throw new ModelFileError((t) => ('folder' in from ? t.noneIn(from.folder) : t.noStick))
      const place = 'folder' in from ? from.folder : from.sticks.join(', ')
      await stopDownloads()
      const fitting = chatting.entries
      await takeModels(found, { library, catalogue, fitting, suiting }, options).finally(chatting.reopen)
      await tune()
      const [least] = fitting.slice(-1)
      const isNamed = chatting.view().fixedBy === 'commandLine'
      if (least && !chatting.current())
        throw new ModelFileError((t) => (isNamed ? t.lacks(place, least.id) : t.noneSuits(place)))
      if (!library.isReady(catalogue.embedding)) throw new ModelFileError((t) => t.lacks(place, catalogue.embedding.id))
    },

    /** With no id, all that is here. With one, a whole set around that chat model, wherever it has to come from. */
    give(folder: string, id: string | null, options: FetchOptions): Promise<string[]> {
      const chat = chatting.current()
      const ownFile = id === null && chat?.entries.length === 0 ? chat.file.path : undefined
      const named = catalogue.chat.filter((entry) => entry.id === id)
      const around = [catalogue.embedding, catalogue.speech].filter((entry) => mayDownload || library.isReady(entry))
      const entries = id === null ? all.filter(library.isReady) : [...named, ...around]
      return giveModels(library, folder, { entries, ownFile }, options)
    },

    /** Downloads afresh each damaged file, of any model. Returns the ids of those that were mended. */
    async mend(options: FetchOptions): Promise<string[]> {
      const mended = []
      // Half a speech model is a download that nothing waits for.
      for (const entry of all.filter((one) => one !== catalogue.speech || library.isReady(one))) {
        if ((await library.verify(entry, options.signal)).state !== 'damaged') continue
        await library.fetchBest([entry], options).catch((cause: unknown) => {
          if (!mayDownload) throw new ModelFileError((t) => t.needsStick(entry.id), { cause })
          throw failureOf(cause, library.folder)
        })
        mended.push(entry.id)
        chatting.reopen()
      }
      return mended
    },

    async choose(path: string | null, options: FetchOptions): Promise<void> {
      await chatting.choose(path, options)
      if (path !== null) await stopDownloads()
      if (chatting.current()) await tune()
    },
  }
}
