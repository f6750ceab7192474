import type { Language } from '../../shared/vocabulary.ts'
import { createTracker } from '../beats/tracker.ts'
import { finderInThread, type RemoteFinder } from '../memory/search/thread.ts'
import type { DatabaseFile } from '../storage/database.ts'
import { openStore } from '../storage/store.ts'
import { createExecutor } from '../tools/executor.ts'
import { ALL_TOOLS, createRegistry, type Tools } from '../tools/registry.ts'
import { createTasks } from '../tools/tasks.ts'
import { createReader } from '../understanding/reader.ts'
import type { Core } from './core.ts'

export interface CoreOptions extends Pick<Core, 'settings' | 'clock' | 'models' | 'report'> {
  file: DatabaseFile
  tools?: Tools
  openFinder?: (file: DatabaseFile) => RemoteFinder
}

/** The caller closes its `finder` and its `store`. */
export function openCore(options: CoreOptions): Core {
  const { file, settings, clock, models, report, tools = ALL_TOOLS, openFinder = finderInThread } = options
  const registry = createRegistry(tools)
  const store = openStore(file.path, { vectorModel: models.embedder.id, now: clock.now, key: file.key })
  const read = createReader(store)
  const setting = (language: Language) => ({ now: clock.now(), language, country: settings.read().country })

  return {
    store,
    settings,
    models,
    clock,
    read,
    registry,
    report,
    finder: openFinder(file),
    tracker: createTracker({ store, read, now: clock.now, sensitivity: () => settings.read().sensitivity }),
    tasks: createTasks({ store, registry, setting }),
    executor: createExecutor({ store, registry, setting, clock }),
  }
}
