import { onTestFinished } from 'vitest'
import { IN_MEMORY } from '../../src/main/storage/database.ts'
import { openStore } from '../../src/main/storage/store.ts'
import { commit, sandbox } from '../../src/main/tools/sandbox.ts'

/** Talks to one tool on a real database, with no classifier in between. It is Wednesday 10 March 2027, at ten. */
export function toolBench(
  tool,
  {
    language = 'en',
    country = language === 'sv' ? 'SE' : 'GB',
    things = {},
    now = new Date(2027, 2, 10, 10).getTime(),
  } = {},
) {
  const store = openStore(IN_MEMORY, { vectorModel: 'none', now: () => now })
  onTestFinished(store.close)
  for (const [kind, list] of Object.entries(things)) for (const fields of list) store.things[kind].put(fields)
  const scene = { now, language, country, things: store.things }
  const actionOf = (call) => tool.actions.find(({ name }) => name === call.action)
  let draft, step

  async function run() {
    const action = actionOf(step.call)
    const { capabilities, writes } = sandbox(store.things, action.access)
    const result = await action.run(action.input.parse(step.call.input), capabilities, {
      ...scene,
      idempotencyKey: 'key',
      signal: new AbortController().signal,
    })
    commit(store.things, writes)
    return { ...step, receipt: action.receipt(JSON.parse(JSON.stringify(result)), scene) }
  }

  /** Resolves to the step, with its `proposal` if it waits for a yes, or its `receipt` if it ran. Null if not understood. */
  async function advance(next) {
    if (next === null) return null
    draft = JSON.parse(JSON.stringify(next))
    step = tool.next(draft, scene)
    if (!step.call) return step
    const action = actionOf(step.call)
    return action.propose ? { ...step, proposal: action.propose(step.call.input, scene) } : run()
  }

  return {
    stored: (kind) => store.things[kind].all(),
    request: (text, verb = 'add') => advance(tool.begin({ text, verb }, scene)),
    reply: (text, isAside = false) =>
      advance(tool.amend(draft, { text, about: step.ask?.about ?? null, isAside }, scene)),
    follow: (text) => advance(tool.follow(draft, text, scene)),
    confirm: run,
  }
}
