import type { Closure } from '../../shared/access-view.ts'
import type { CommandInput, CommandName, Result } from '../../shared/commands.ts'
import type { InTurn } from '../../shared/one-at-a-time.ts'
import type { Language } from '../../shared/vocabulary.ts'
import { createTracker } from '../beats/tracker.ts'
import type { Backups } from './household/backing-up.ts'
import { createCheckup } from './checkup/checkup.ts'
import type { PolicyRules } from './checkup/examined.ts'
import { createChooser } from './files/chooser.ts'
import type { Clock } from './clock.ts'
import { RefusedError, type Core } from './core.ts'
import { createDeleting } from './erasing/delete-question.ts'
import { NO_DESKTOP, type Desktop } from './desktop.ts'
import { createDictation } from './pages/dictation.ts'
import { createEraser } from './erasing/erasing.ts'
import { createExchange } from './files/file-pages.ts'
import { exportTo } from './files/exporting.ts'
import type { ModelErrands } from './pages/model-errands.ts'
import { createMyThings } from './pages/my-things.ts'
import { watchForNewDay } from './new-day.ts'
import { createRehearsal } from './idle/rehearsal.ts'
import { createRetention } from './erasing/retention.ts'
import { createRinging } from './ringing.ts'
import { beginSetUpIfNew, createSettingUp } from './pages/setting-up.ts'
import { createHandlers, type Handlers } from './handlers.ts'
import type { Access } from './household/access.ts'
import type { SealedRings } from './household/sealed-rings.ts'
import { createIdleWork } from './idle/idle-work.ts'
import { discardUnfinishedImport, importTranscripts, type ImportOptions } from './files/importing.ts'
import { createLookingBack } from './pages/looking-back.ts'
import { createTopics } from './pages/topics.ts'
import { createReadingAhead } from './idle/reading-ahead.ts'
import { createTurns } from './turn/turns.ts'
import { createView } from './view/view.ts'
import type { Transcript } from '../exchange/transcript.ts'
import type { FileWriter } from '../exchange/writers.ts'
import type { Models } from '../inference/models.ts'
import { finderInThread, type RemoteFinder } from '../memory/search/thread.ts'
import type { DatabaseFile } from '../storage/database.ts'
import type { ReminderTime } from '../storage/reminder-times.ts'
import type { SettingsFile } from '../storage/settings-file.ts'
import { openStore } from '../storage/store.ts'
import { createExecutor } from '../tools/executor.ts'
import { ALL_TOOLS, createRegistry, type Tools } from '../tools/registry.ts'
import { createTasks } from '../tools/tasks.ts'
import { createReader } from '../understanding/reader.ts'
import { urgentByWords } from '../understanding/urgent-words.ts'

/** What outlasts a profile, and is shown and commanded through whichever is open. */
export interface Around {
  backups: Pick<Backups, 'view' | 'handlers'>
  access: Pick<Access, 'view' | 'handlers'>
  sealedRings: SealedRings
}

export interface ProfileOptions {
  file: DatabaseFile
  /** Why this is only a stand-in for hers. */
  closed: Closure | null
  settings: SettingsFile
  around: Around
  inTurn: InTurn
  /** Only to be told of in a check. */
  policy?: PolicyRules
  keepTimes?: (times: ReminderTime[]) => void
  clock: Clock
  models: Models
  modelErrands: ModelErrands
  report: (error: unknown) => void
  desktop?: Desktop
  /** Whether a new folder opens on set-up. */
  offersSetUp?: boolean
  /** Conversations are erased when their last message is older than this. Saved things stay. */
  keepsDays?: number
  tools?: Tools
  openFinder?: (file: DatabaseFile) => RemoteFinder
}

export type Profile = ReturnType<typeof openProfile>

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
  'deletion.confirm',
  'conversation.delete',
  'topic.delete',
]

/** Wires the core together around one database. */
export function openProfile(options: ProfileOptions) {
  const { backups, access, sealedRings } = options.around
  const { file, closed, settings, clock, models, tools = ALL_TOOLS, openFinder = finderInThread } = options
  let isClosed = false
  // Closing cuts short whatever was under way, which is no failure.
  const report = (error: unknown) => isClosed || options.report(error)
  using opening = new DisposableStack()
  const store = openStore(file.path, { vectorModel: models.embedder.id, now: clock.now, key: file.key })
  opening.defer(store.close)
  const finder = openFinder(file)
  let finderClosed = Promise.resolve()
  opening.defer(() => void (finderClosed = finder.close()))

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
  const settingUp = createSettingUp(core, options.desktop ?? NO_DESKTOP, options.keepsDays)
  const myThings = createMyThings(core)
  const ringing = createRinging(core, {
    onRing: () => view.refresh(),
    isHeld: settingUp.isClockYearsAhead,
    sealedRings,
    keepTimes: options.keepTimes,
  })
  opening.defer(ringing.close)
  const dictation = createDictation(core, () => view.refresh())
  opening.defer(dictation.close)
  const lookingBack = createLookingBack(core, () => view.refresh())
  const topics = createTopics(core, {
    onChange: () => view.refresh(),
    erase: (ids) => eraser.conversations(ids),
  })
  opening.defer(topics.close)
  const deleting = createDeleting(core, (messages) => eraser.messages(messages))
  const chooser = createChooser(core, () => view.refresh())
  opening.defer(chooser.close)
  const exchange = createExchange(core, { importAll, keepsDays: options.keepsDays, onChange: () => view.refresh() })
  opening.defer(exchange.close)
  const checkup = createCheckup(core, {
    file,
    policy: options.policy ?? {},
    inTurn: options.inTurn,
    setUp: settingUp.view,
    loadSpeech: dictation.load,
    isAnsweringHer: () => turns.isBusy(),
    idleWork: { pause: () => idleWork.pause(), resume: () => wake() },
    onChange: () => view.refresh(),
  })
  opening.defer(checkup.close)
  // The view is first read before there is a queue.
  let isStalled = () => false
  const view = createView(core, () => ({
    isStalled: isStalled(),
    things: myThings.view(),
    rings: ringing.view(),
    closed,
    access: access.view(),
    backups: backups.view(),
    setUp: settingUp.view(),
    dictation: dictation.view(),
    modelFiles: options.modelErrands.view(),
    topics: topics.view(),
    deletion: deleting.view(),
    chooser: chooser.view(),
    exchange: exchange.view(),
    checkup: checkup.view(),
    ...lookingBack.view(),
  }))
  const ahead = createReadingAhead(core)
  const idleWork = createIdleWork(core, ahead, view.refresh)
  const turns = createTurns(core, ahead, {
    onText: view.showWriting,
    onCutIn: (messageId) => view.window.goTo({ messageId, offset: 0 }),
    onChange() {
      refresh()
      wake()
    },
  })
  isStalled = turns.isStalled
  opening.defer(idleWork.pause)
  opening.defer(turns.close)
  const eraser = createEraser(core, { turns, view })
  opening.defer(eraser.close)
  const retention = createRetention(core, {
    keepsDays: options.keepsDays,
    isClockDoubted: () => settingUp.view().doubtedDate !== null,
    erase(ids) {
      eraser.conversations(ids)
      refresh()
      wake()
    },
  })
  opening.defer(retention.close)

  function wake(quietSince?: number): void {
    checkup.giveWay()
    if (turns.isBusy()) idleWork.pause()
    else idleWork.restart(quietSince)
  }

  function refresh(): void {
    ahead.drop()
    ringing.check()
    view.refresh()
  }

  async function importAll(transcripts: Transcript[], importOptions?: ImportOptions) {
    // A message that waits for a download is no reason to stand still.
    const isAnsweringHer = () => turns.isBusy() && models.status().phase !== 'fetching'
    const counts = await importTranscripts(core, transcripts, { ...importOptions, isAnsweringHer })
    refresh()
    return counts
  }

  function fetchModels(): void {
    // A failure is in the models' status, which the window shows.
    models.fetch().finally(turns.advance).catch(report)
  }
  const handlers: Handlers = {
    ...createHandlers(core, { turns, view, fetchModels }),
    ...myThings.handlers,
    ...ringing.handlers,
    ...backups.handlers,
    ...access.handlers,
    ...settingUp.handlers,
    ...dictation.handlers,
    ...options.modelErrands.handlers,
    ...lookingBack.handlers,
    ...topics.handlers,
    ...deleting.handlers,
    ...chooser.handlers,
    ...exchange.handlers,
    ...checkup.handlers,
    'preferences.change': (changes) => store.preferences.save(changes, null),
  }

  /** `input` has been checked against the command's schema. */
  function run(name: CommandName, input: unknown): Result {
    try {
      ;(handlers[name] as (input: unknown) => void)(input)
      if (isClosed) return { ok: true }
      // A keystroke changes nothing but the draft.
      if (name === 'draft.save') view.refreshDraft()
      else refresh()
      if (WAKING.includes(name)) wake()
      if (name === 'view.snapshot' && !closed) rehearsal.start()
      return { ok: true }
    } catch (error) {
      if (error instanceof RefusedError) return { ok: false, refusal: error.refusal }
      report(error)
      // A full disk must not stand between her and the emergency numbers.
      const isUrgent = name === 'message.send' && urgentByWords((input as CommandInput<typeof name>).text)
      return { ok: false, refusal: isUrgent ? 'urgentNotSaved' : 'notSaved' }
    }
  }

  discardUnfinishedImport(store)
  eraser.recover()
  turns.recover()
  retention.sweep()
  opening.defer(
    watchForNewDay(core, {
      onNewDay: () => turns.isBusy() || handlers['conversation.start']({}),
      onHour() {
        retention.sweep()
        view.refresh()
      },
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
    refresh(): void {
      if (!isClosed) view.refresh()
    },
    /** Answers what was waiting for a model. */
    advance: turns.advance,
    contents: store.contents,
    import: importAll,
    export: (file: string, writer: FileWriter) => exportTo(core, file, writer),
    /** Stops at once, and resolves when the search thread has let go of the file too. */
    close(): Promise<void> {
      resources.dispose()
      return finderClosed
    },
  }
}
