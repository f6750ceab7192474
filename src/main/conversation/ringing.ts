import type { RingsView } from '../../shared/rings-view.ts'
import type { Core } from './core.ts'

export function createRinging(_core: Core, _onChange: () => void) {
  return { view: (): RingsView => ({}), handlers: {}, check: () => undefined, close: () => undefined }
}
