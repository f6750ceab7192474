import type { ThingsView } from '../../shared/things-view.ts'
import type { Core } from './core.ts'

export function createMyThings(_core: Core) {
  return { view: (): ThingsView => ({}), handlers: {} }
}
