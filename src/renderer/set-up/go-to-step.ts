import type { SetUpStep } from '../../shared/settings.ts'
import { runAndShow, useWindow } from '../connection/store.ts'

/** The step is a setting, so a restart comes back to it. With none, set-up is over. */
export function goToStep(step: SetUpStep | undefined): void {
  useWindow.setState({ refusal: null })
  void runAndShow('settings.change', { setUpStep: step ?? null })
}
