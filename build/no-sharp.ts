/** transformers.js imports sharp even for text, and sharp's copy of GLib can crash Electron on Linux. */
export default function sharp(): never {
  throw new Error('Linden does not process images.')
}
