import { dirname } from 'node:path'
import type { checkupCommands, Report, Sound } from '../../../shared/checkup-view.ts'
import type { Policy } from '../../../shared/policy.ts'
import type { SetUpView } from '../../../shared/set-up-view.ts'
import type { DatabaseFile } from '../../storage/database.ts'
import type { Core } from '../core.ts'
import type { Handlers } from '../handlers.ts'
import { runChecks } from './checks.ts'
import type { Examined } from './examined.ts'
import { soundFindings } from './sound.ts'

/** She may be between two keystrokes for this long. */
const QUIET_MS = 2000

interface Options extends Pick<Examined, 'inTurn' | 'loadSpeech'> {
  file: DatabaseFile
  policy: Policy
  setUp: () => SetUpView
  isAnsweringHer: () => boolean
  idleWork: { pause: () => void; resume: () => void }
  onChange: () => void
}

/** The page that checks Linden. The checks go on if she leaves it, and end when the profile closes. */
export function createCheckup({ models, clock, settings, report: reportError }: Core, options: Options) {
  const { file, setUp, idleWork, onChange } = options
  const closing = new AbortController()
  let modelTurn = new AbortController()
  let report: Report | null = null
  let sound: Sound = {}

  async function whenFree<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
    for (;;) {
      closing.signal.throwIfAborted()
      if (!options.isAnsweringHer()) {
        const { signal } = (modelTurn = new AbortController())
        idleWork.pause()
        const outcome = work(signal)
        await outcome.catch(() => undefined)
        if (!signal.aborted) return outcome.finally(idleWork.resume)
      }
      await new Promise<void>((resolve) => clock.after(QUIET_MS, resolve))
    }
  }

  function show(progress: Report): void {
    closing.signal.throwIfAborted()
    report = progress
    onChange()
  }

  const examined = (): Examined => ({
    ...options,
    models,
    clock,
    language: settings.read().language,
    folder: dirname(file.path),
    database: file,
    // Otherwise the profile would not be open.
    areSettingsReadable: true,
    lacksLock: false,
    login: setUp().login,
    isClockDoubted: () => setUp().doubtedDate !== null,
    inTurn: (work) =>
      options.inTurn(() => {
        // What went before may have changed the file or its key.
        closing.signal.throwIfAborted()
        return work()
      }),
    whenFree,
  })

  const handlers: Pick<Handlers, keyof typeof checkupCommands> = {
    'checkup.start'() {
      if (report?.running) return
      sound = {}
      runChecks(examined(), show).then(show).catch(reportError)
    },
    'checkup.sound': (found) => void (sound = { ...sound, ...found }),
  }

  return {
    handlers,
    view: (): Report | null => report && { ...report, findings: { ...report.findings, ...soundFindings(sound) } },
    /** Call when she may need the chat model. */
    giveWay: () => modelTurn.abort(),
    close(): void {
      closing.abort()
      modelTurn.abort()
    },
  }
}
