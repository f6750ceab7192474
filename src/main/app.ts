import { isShut, type Closure } from '../shared/access-view.ts'
import type { Update } from '../shared/bridge.ts'
import { commands, type CommandName, type Result } from '../shared/commands.ts'
import type { Backups } from './conversation/household/backing-up.ts'
import type { Access } from './conversation/household/access.ts'
import { openHousehold, type HouseholdOptions } from './conversation/household/household.ts'
import { createModelErrands } from './conversation/pages/model-errands.ts'
import type { Profile } from './conversation/profile.ts'

export type AppOptions = Omit<HouseholdOptions, 'onUpdate' | 'modelErrands'>

export interface App extends Pick<Profile, 'subscribe' | 'state' | 'search' | 'import' | 'export'> {
  /** Takes anything: the name and the input are checked here, for every door. */
  run: (name: unknown, input: unknown) => Result
  backups: Pick<Backups, 'copyTo' | 'restore'>
  access: Pick<Access, 'open' | 'putLockOn'>
  close: () => void
}

const ALWAYS = /^(?:view\.snapshot|settings\.change|models\.fetch$|ring\.answer|rings\.check|screen\.|\w+\.close)/
const CHOOSING = /^person\.(?:choose|add)$/
const REPAIRING = /^(?:backups\.(?!copy)|chooser\.)/

/** All that can be done while her database is not open. */
const ALLOWED: Record<Closure, RegExp[]> = {
  hidden: [ALWAYS, CHOOSING, /^lock\.change$/],
  needsLock: [ALWAYS, CHOOSING, /^lock\.(?:begin|confirm)$/],
  damaged: [ALWAYS, REPAIRING],
  working: [ALWAYS, REPAIRING],
}

/** The core as each door sees it. It holds the data folder and the models until it is closed. */
export function createApp(options: AppOptions): App {
  const listeners = new Set<(update: Update) => void>()
  using opening = new DisposableStack()
  opening.defer(options.models.close)
  const modelErrands = createModelErrands(options.models.files, {
    report: options.report,
    onChange: () => profile().refresh(),
    onEnd: () => profile().advance(),
  })
  opening.defer(modelErrands.close)
  const household = openHousehold({
    ...options,
    modelErrands,
    onUpdate: (update) => listeners.forEach((tell) => tell(update)),
  })
  opening.defer(household.close)
  const profile = () => household.keeper().profile()
  options.models.onChange(() => profile().refresh())
  const resources = opening.move()

  function run(name: unknown, input: unknown): Result {
    if (resources.disposed) return { ok: false, refusal: 'closed' }
    if (!isCommandName(name)) return { ok: false, refusal: 'invalid' }
    const parsed = commands[name].safeParse(input)
    if (!parsed.success) return { ok: false, refusal: 'invalid' }
    const closed = household.keeper().closed()
    if (closed && !ALLOWED[closed].some((names) => names.test(name)))
      return { ok: false, refusal: isShut(closed) ? 'hidden' : 'notOpen' }
    return profile().run(name, parsed.data)
  }

  function hers(): Profile {
    const { closed, folder } = household.keeper()
    if (isShut(closed())) throw new Error('This profile has not been opened.')
    if (closed()) throw new Error(`The database in ${folder} is damaged or missing. Run: linden restore FILE`)
    return profile()
  }

  return {
    run,
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    state: () => profile().state(),
    search: async (...input) => hers().search(...input),
    import: async (...input) => hers().import(...input),
    export: (...input) => hers().export(...input),
    backups: {
      copyTo: (...input) => household.keeper().backups.copyTo(...input),
      restore: (...input) => household.keeper().backups.restore(...input),
    },
    access: household.access,
    close: () => resources.dispose(),
  }
}

function isCommandName(name: unknown): name is CommandName {
  return typeof name === 'string' && Object.hasOwn(commands, name)
}
