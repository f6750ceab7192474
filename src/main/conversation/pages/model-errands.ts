import { basename, join } from 'node:path'
import type { ModelErrand, modelFileCommands, ModelFilesView } from '../../../shared/model-files-view.ts'
import { explain, FileError } from '../../exchange/problems.ts'
import type { ModelFiles } from '../../inference/carrying/model-files.ts'
import { percentOf, type FetchOptions } from '../../inference/library.ts'
import { lookInThread } from '../../storage/folders/thread.ts'
import { found } from '../core.ts'
import { createFileWork, type Listeners } from '../files/file-work.ts'
import type { Handlers } from '../handlers.ts'

export type ModelErrands = ReturnType<typeof createModelErrands>

/** The same in every language, so that whoever gets the stick can tell what it is. */
const FOLDER_ON_STICK = 'Linden models'

/** The work of the Models page. It belongs to the computer, so hiding the screen or a change of person does not stop it. */
export function createModelErrands(files: ModelFiles, { onEnd, ...listeners }: Listeners & { onEnd: () => void }) {
  const errand = createFileWork<ModelErrand>(listeners)

  function start(
    step: 'taking' | 'giving' | 'trying' | 'mending',
    work: (options: FetchOptions) => Promise<ModelErrand>,
  ): void {
    errand.start(
      { step },
      ({ signal, show }) => {
        let shown: number | undefined
        const onProgress: FetchOptions['onProgress'] = (progress) => {
          const percent = 'totalBytes' in progress ? percentOf(progress) : undefined
          if (percent !== shown) show({ step, percent: (shown = percent) })
        }
        return work({ signal, onProgress }).finally(onEnd)
      },
      (error) => new FileError((_, language) => explain(error, language)),
    )
  }

  const handlers: Pick<Handlers, keyof typeof modelFileCommands> = {
    'models.take': ({ folder }) =>
      start('taking', async (options) => {
        await files.take(folder ? { folder } : { sticks: await sticks(options.signal) }, options)
        return { step: 'taken' }
      }),
    'models.give'({ folder: chosen, id }) {
      if (id !== null) found(files.holdings().rows.find((row) => row.job === 'chat' && row.id === id))
      const folder = basename(chosen) === FOLDER_ON_STICK ? chosen : join(chosen, FOLDER_ON_STICK)
      start('giving', async (options) => ({ step: 'given', folder, ...(await files.give(folder, id, options)) }))
    },
    'models.choose': ({ file }) =>
      start('trying', async (options) => {
        await files.choose(file, options)
        return file ? { step: 'chosen', name: basename(file) } : { step: 'usual' }
      }),
    'models.mend': () => start('mending', async (options) => ({ step: 'mended', ids: await files.mend(options) })),
    'models.stop': errand.stop,
    'models.dismiss': errand.dismiss,
  }

  return { handlers, view: (): ModelFilesView => ({ ...files.holdings(), errand: errand.step() }), close: errand.close }
}

async function sticks(signal: AbortSignal): Promise<string[]> {
  const { places = [] } = await lookInThread({ path: null, endings: [] }, signal)
  return places.filter(({ kind }) => kind === 'drive').map(({ path }) => path)
}
