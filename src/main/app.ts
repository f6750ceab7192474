import { join } from 'node:path'
import type { Update } from '../shared/bridge.ts'
import { commands, type CommandName, type Result } from '../shared/commands.ts'
import type { Settings } from '../shared/settings.ts'
import type { ViewState } from '../shared/view-state.ts'
import type { Language } from '../shared/vocabulary.ts'
import { createTracker } from './beats/tracker.ts'
import type { Clock } from './conversation/clock.ts'
import { RefusedError, type Core } from './conversation/core.ts'
import { NO_DESKTOP, type Desktop } from './conversation/desktop.ts'
import { createDictation } from './conversation/dictation.ts'
import { eraseConversations } from './conversation/erasing.ts'
import { createMyThings } from './conversation/my-things.ts'
import { watchForNewDay } from './conversation/new-day.ts'
import { createRehearsal } from './conversation/rehearsal.ts'
import { createRinging } from './conversation/ringing.ts'
import { beginSetUpIfNew, createSettingUp } from './conversation/setting-up.ts'
import { createHandlers, type Handlers } from './conversation/handlers.ts'
import { createIdleWork } from './conversation/idle-work.ts'
import { discardUnfinishedImport, importTranscripts, type ImportCounts } from './conversation/importing.ts'
import { createLookingBack } from './conversation/looking-back.ts'
import { createTopics } from './conversation/topics.ts'
import { createReadingAhead } from './conversation/reading-ahead.ts'
import { createTurns } from './conversation/turns.ts'
import { createView } from './conversation/view.ts'
import type { Transcript } from './exchange/transcript.ts'
import type { Models } from './inference/models.ts'
import type { Found } from './memory/search/finder.ts'
import { finderInThread, type RemoteFinder } from './memory/search/thread.ts'
import { lockFolder } from './storage/folder-lock.ts'
import { openSettingsFile } from './storage/settings-file.ts'
import { DATABASE_FILE, openStore } from './storage/store.ts'
import { createExecutor } from './tools/executor.ts'
import { ALL_TOOLS, createRegistry, type Tools } from './tools/registry.ts'
import { createTasks } from './tools/tasks.ts'
import { createReader } from './understanding/reader.ts'

export interface AppOptions {
  dataDir: string
  clock: Clock
  models: Models
  /** For whatever she has not chosen herself. */
  defaults: Settings
  report: (error: unknown) => void
  desktop?: Desktop
  /** Whether a new folder opens on set-up. */
  offersSetUp?: boolean
  tools?: Tools
  openFinder?: (databasePath: string) => RemoteFinder
}

export interface App {
  /** Takes anything: the name and the input are checked here, for every door. */
  run: (name: unknown, input: unknown) => Result
  subscribe: (listener: (update: Update) => void) => () => void
  state: () => ViewState
  /** As the `search.run` command finds them, but whole. */
  search: (query: string, limit: number) => Promise<Found>
  import: (transcripts: Transcript[], onProgress?: (share: number) => void) => Promise<ImportCounts>
  close: () => void
}

/** Commands after which the model may have something new to do ahead. */
const WAKING: CommandName[] = [
  'draft.save',
  'message.send',
  'reply.retry',
  'card.continue',
  'conversation.start',
  'settings.change',
  'preferences.change',
  'message.forget',
  'conversation.delete',
  'topic.delete',
]

/** Wires the core together. It holds the data folder, and the models, until it is closed. */
export function createApp(options: AppOptions): App {
  const { dataDir, clock, models, defaults, tools = ALL_TOOLS, openFinder = finderInThread } = options
  let isClosed = false
  // Closing cuts short whatever was under way, which is no failure.
  const report = (error: unknown) => isClosed || options.report(error)
  using opening = new DisposableStack()
  opening.defer(lockFolder(dataDir))
  const settings = openSettingsFile(dataDir, defaults)
  const store = openStore(join(dataDir, DATABASE_FILE), { vectorModel: models.embedder.id, now: clock.now })
  opening.defer(store.close)
  opening.defer(models.close)
  const finder = openFinder(join(dataDir, DATABASE_FILE))
  opening.defer(finder.close)

  const read = createReader(store)
  const tracker = createTracker({ store, read, now: clock.now, sensitivity: () => settings.read().sensitivity })
  const registry = createRegistry(tools)
  const setting = (language: Language) => ({ now: clock.now(), language, country: settings.read().country })
  const tasks = createTasks({ store, registry, setting })
  const executor = createExecutor({ store, registry, setting, clock })
  const core: Core = { store, settings, models, clock, read, finder, tracker, registry, tasks, executor, report }
  const rehearsal = createRehearsal(core)
  opening.defer(rehearsal.close)
  if (options.offersSetUp) beginSetUpIfNew(core)
  const settingUp = createSettingUp(core, options.desktop ?? NO_DESKTOP)
  const myThings = createMyThings(core)
  const ringing = createRinging(core, () => view.refresh())
  opening.defer(ringing.close)
  const dictation = createDictation(core, () => view.refresh())
  opening.defer(dictation.close)
  const lookingBack = createLookingBack(core, () => view.refresh())
  const topics = createTopics(core, {
    onChange: () => view.refresh(),
    erase: (ids) => eraseConversations(core, { turns, view }, ids),
  })
  opening.defer(topics.close)
  const view = createView(core, () => ({
    things: myThings.view(),
    rings: ringing.view(),
    setUp: settingUp.view(),
    dictation: dictation.view(),
    topics: topics.view(),
    ...lookingBack.view(),
  }))
  const ahead = createReadingAhead(core)
  const idleWork = createIdleWork(core, ahead, view.refresh)
  const wake = (quietSince?: number) => (turns.isBusy() ? idleWork.pause() : idleWork.restart(quietSince))
  const turns = createTurns(core, ahead, {
    onText: view.showWriting,
    onCutIn: (messageId) => view.window.goTo({ messageId, offset: 0 }),
    onChange() {
      refresh()
      wake()
    },
  })
  opening.defer(idleWork.pause)
  opening.defer(turns.close)

  function refresh(): void {
    ahead.drop()
    ringing.check()
    view.refresh()
  }

  function fetchModels(): void {
    // A failure is in the models' status, which the window shows.
    models.fetch().finally(turns.advance).catch(report)
  }
  const handlers: Handlers = {
    ...createHandlers(core, { turns, view, fetchModels }),
    ...myThings.handlers,
    ...ringing.handlers,
    ...settingUp.handlers,
    ...dictation.handlers,
    ...lookingBack.handlers,
    ...topics.handlers,
    'preferences.change': (changes) => store.preferences.save(changes, null),
  }

  function run(name: unknown, input: unknown): Result {
    if (isClosed) return { ok: false, refusal: 'closed' }
    if (!isCommandName(name)) return { ok: false, refusal: 'invalid' }
    const parsed = commands[name].safeParse(input)
    if (!parsed.success) return { ok: false, refusal: 'invalid' }
    try {
      ;(handlers[name] as (input: unknown) => void)(parsed.data)
      // A keystroke changes nothing but the draft.
      if (name === 'draft.save') view.refreshDraft()
      else refresh()
      if (WAKING.includes(name)) wake()
      if (name === 'view.snapshot') rehearsal.start()
      return { ok: true }
    } catch (error) {
      if (error instanceof RefusedError) return { ok: false, refusal: error.refusal }
      report(error)
      return { ok: false, refusal: 'notSaved' }
    }
  }

  models.onChange(view.refresh)
  discardUnfinishedImport(store)
  turns.recover()
  opening.defer(
    watchForNewDay(core, {
      onNewDay: () => turns.isBusy() || handlers['conversation.start']({}),
      onHour: view.refresh,
    }),
  )
  refresh()
  wake(store.messages.lastTime(store.desk.read().conversationId))

  opening.defer(() => void (isClosed = true))
  const resources = opening.move()
  return {
    run,
    subscribe: view.subscribe,
    state: view.state,
    search: lookingBack.search,
    async import(transcripts, onProgress) {
      const counts = await importTranscripts(core, transcripts, onProgress)
      refresh()
      return counts
    },
    close: () => resources.dispose(),
  }
}

function isCommandName(name: unknown): name is CommandName {
  return typeof name === 'string' && Object.hasOwn(commands, name)
}
