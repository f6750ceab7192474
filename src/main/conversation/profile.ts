import type { Closure } from '../../shared/access-view.ts'
import type { CommandInput, CommandName, Result } from '../../shared/commands.ts'
import type { Transcript } from '../exchange/transcript.ts'
import type { FileWriter } from '../exchange/writers.ts'
import { urgentByWords } from '../understanding/urgent-words.ts'
import { RefusedError } from './core.ts'
import { createEraser, type Eraser } from './erasing/erasing.ts'
import { createRetention } from './erasing/retention.ts'
import { exportTo } from './files/exporting.ts'
import { discardUnfinishedImport, importTranscripts, type ImportOptions } from './files/importing.ts'
import { createHandlers, type Handlers } from './handlers.ts'
import { createIdleWork } from './idle/idle-work.ts'
import { createReadingAhead } from './idle/reading-ahead.ts'
import { createRehearsal } from './idle/rehearsal.ts'
import { watchForNewDay } from './new-day.ts'
import { openCore, type CoreOptions } from './open-core.ts'
import { openPages, type PageOptions } from './pages/pages.ts'
import { createRinging, type RingingOptions } from './ringing.ts'
import { createTurns } from './turn/turns.ts'
import { createView } from './view/view.ts'

export interface ProfileOptions extends CoreOptions, PageOptions, Pick<RingingOptions, 'sealedRings' | 'keepTimes'> {
  /** Why this is only a stand-in for hers. */
  closed: Closure | null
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
  const { closed, models } = options
  let isClosed = false
  // Closing cuts short whatever was under way, which is no failure.
  const report = (error: unknown) => isClosed || options.report(error)
  using opening = new DisposableStack()
  const core = openCore({ ...options, report })
  const { store } = core
  opening.defer(store.close)
  let finderClosed = Promise.resolve()
  opening.defer(() => void (finderClosed = core.finder.close()))

  const rehearsal = createRehearsal(core)
  opening.defer(rehearsal.close)
  const pages = openPages(core, options, {
    importAll,
    onChange: () => view.refresh(),
    eraser: (): Eraser => eraser,
    isAnsweringHer: (): boolean => turns.isBusy(),
    idleWork: { pause: () => idleWork.pause(), resume: () => wake() },
  })
  opening.defer(pages.close)
  const { settingUp } = pages
  const ringing = createRinging(core, { ...options, onRing: () => view.refresh(), isHeld: settingUp.isClockYearsAhead })
  opening.defer(ringing.close)
  // The view is first read before there is a queue.
  let isStalled = () => false
  const view = createView(core, () => ({ closed, isStalled: isStalled(), rings: ringing.view(), ...pages.view() }))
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
    pages.giveWay()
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
    ...ringing.handlers,
    ...pages.handlers,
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
    search: pages.search,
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
