import { steppedSize, TEXT_SIZES, type TextSize } from '../../shared/settings.ts'
import { run, useWindow } from '../connection/store.ts'

/** Plus shares its key with "=" on an English keyboard. */
function sizeAfter(key: string, size: TextSize): TextSize | null {
  if (key === '+' || key === '=') return steppedSize(size, 1)
  if (key === '-') return steppedSize(size, -1)
  return key === '0' ? TEXT_SIZES[0] : null
}

/** Takes the place of the browser's zoom, which Linden would not remember. */
function stepTextSize(event: KeyboardEvent): void {
  const settings = useWindow.getState().view?.settings
  // AltGr arrives as Ctrl and Alt, and types a character.
  if (!settings || !(event.ctrlKey || event.metaKey) || event.altKey) return
  const textSize = sizeAfter(event.key, settings.textSize)
  if (!textSize) return
  event.preventDefault()
  if (!event.repeat) void run('settings.change', { textSize })
}

/** A held Enter would otherwise go on to press whatever has the focus next. */
function dropHeldEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !event.repeat) return
  event.preventDefault()
  event.stopPropagation()
}

export function listenForKeys(): void {
  for (const listener of [stepTextSize, dropHeldEnter]) window.addEventListener('keydown', listener, { capture: true })
}
