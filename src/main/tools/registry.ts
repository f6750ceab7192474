import type { ToolName } from '../../shared/vocabulary.ts'
import type { Action } from './action.ts'
import { bills } from './bills/tool.ts'
import { calculate } from './calculate/tool.ts'
import { calendar } from './calendar/tool.ts'
import { clock } from './clock/tool.ts'
import { contacts } from './contacts/tool.ts'
import { convert } from './convert/tool.ts'
import { letters } from './letters/tool.ts'
import { lists } from './lists/tool.ts'
import { message } from './message/tool.ts'
import { notes } from './notes/tool.ts'
import { reminders } from './reminders/tool.ts'
import type { Tool } from './tool.ts'

export type Tools = Record<ToolName, Tool>
export type Registry = ReturnType<typeof createRegistry>

export const ALL_TOOLS: Tools = {
  reminders,
  calendar,
  lists,
  contacts,
  notes,
  bills,
  message,
  calculate,
  convert,
  clock,
  letters,
}

export function createRegistry(tools: Tools) {
  const actions = new Map(
    Object.values(tools).flatMap((tool) => tool.actions.map((action) => [action.name as string, action])),
  )
  return {
    tools,
    actionOf(name: string): Action {
      const action = actions.get(name)
      if (!action) throw new Error(`No tool has the action ${name}.`)
      return action
    },
  }
}
