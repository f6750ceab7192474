import { join } from 'node:path'
import type { Update } from '../shared/bridge.ts'
import { commands, type CommandName, type Result } from '../shared/commands.ts'
import type { Settings } from '../shared/settings.ts'
import type { ViewState } from '../shared/view-state.ts'
import type { Language } from '../shared/vocabulary.ts'
import { createTracker } from './beats/tracker.ts'
import type { Clock } from './conversation/clock.ts'
import { RefusedError, type Core } from './conversation/core.ts'
import { createMyThings } from './conversation/my-things.ts'
import { watchForNewDay } from './conversation/new-day.ts'
import { createRinging } from './conversation/ringing.ts'
import { createHandlers, type Handlers } from './conversation/handlers.ts'
import { createIdleWork } from './conversation/idle-work.ts'
import { createTurns } from './conversation/turns.ts'
import { createView } from './conversation/view.ts'
import type { Models } from './inference/models.ts'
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
  tools?: Tools
}

export interface App {
  /** Takes anything: the name and the input are checked here, for every door. */
  run: (name: unknown, input: unknown) => Result
  subscribe: (listener: (update: Update) => void) => () => void
  state: () => ViewState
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
]

/** Wires the core together. It holds the data folder, and the models, until it is closed. */
export function createApp({ dataDir, clock, models, defaults, report, tools = ALL_TOOLS }: AppOptions): App {
  using opening = new DisposableStack()
  opening.defer(lockFolder(dataDir))
  const settings = openSettingsFile(dataDir, defaults)
  const store = openStore(join(dataDir, DATABASE_FILE), { vectorModel: models.embedder.id, now: clock.now })
  opening.defer(store.close)
  opening.defer(models.close)

  const read = createReader(store)
  const tracker = createTracker({ store, read, now: clock.now, sensitivity: () => settings.read().sensitivity })
  const registry = createRegistry(tools)
  const setting = (language: Language) => ({ now: clock.now(), language, country: settings.read().country })
  const tasks = createTasks({ store, registry, setting })
  const executor = createExecutor({ store, registry, setting, clock })
  const core: Core = { store, settings, models, clock, read, tracker, registry, tasks, executor, report }
  const myThings = createMyThings(core)
  const ringing = createRinging(core, () => view.refresh())
  opening.defer(ringing.close)
  const view = createView(core, { things: myThings.view, rings: ringing.view })
  const idleWork = createIdleWork(core, view.refresh)
  const wake = (quietSince?: number) => (turns.isBusy() ? idleWork.pause() : idleWork.restart(quietSince))
  const turns = createTurns(core, {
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
    ringing.check()
    view.refresh()
  }

  function fetchModels(): void {
    // A failure is in the models' status, which the window shows.
    const done = () => resources.disposed || turns.advance()
    models
      .fetch()
      .finally(done)
      .catch((error: unknown) => resources.disposed || report(error))
  }
  const handlers: Handlers = {
    ...createHandlers(core, { turns, view, fetchModels }),
    ...myThings.handlers,
    ...ringing.handlers,
  }

  function run(name: unknown, input: unknown): Result {
    if (resources.disposed) return { ok: false, refusal: 'closed' }
    if (!isCommandName(name)) return { ok: false, refusal: 'invalid' }
    const parsed = commands[name].safeParse(input)
    if (!parsed.success) return { ok: false, refusal: 'invalid' }
    try {
      ;(handlers[name] as (input: unknown) => void)(parsed.data)
      // A keystroke changes nothing but the draft.
      if (name === 'draft.save') view.refreshDraft()
      else refresh()
      if (WAKING.includes(name)) wake()
      return { ok: true }
    } catch (error) {
      if (error instanceof RefusedError) return { ok: false, refusal: error.refusal }
      report(error)
      return { ok: false, refusal: 'notSaved' }
    }
  }

  models.onChange(view.refresh)
  turns.recover()
  opening.defer(
    watchForNewDay(core, {
      onNewDay: () => turns.isBusy() || handlers['conversation.start']({}),
      onHour: view.refresh,
    }),
  )
  refresh()
  wake(store.messages.lastTime(store.desk.read().conversationId))

  const resources = opening.move()
  return { run, subscribe: view.subscribe, state: view.state, close: () => resources.dispose() }
}

function isCommandName(name: unknown): name is CommandName {
  return typeof name === 'string' && Object.hasOwn(commands, name)
}
