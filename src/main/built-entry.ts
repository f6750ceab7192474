import { createRequire } from 'node:module'

/** In an installed Linden, the real file behind a path into Electron's archive. Any other path is left as it is. */
export function outsideArchive(path: string): string {
  return path.replace(/(?<=[\\/]app\.asar)(?=[\\/])/, '.unpacked')
}

/**
 * The built file that a process or thread of ours starts from. The names are those in electron.vite.config.ts.
 * Starting outside the archive, it and all that it imports are plain files, as native code needs them to be.
 */
export function builtEntry(
  name: 'chat' | 'embedding' | 'speech' | 'gguf' | 'search' | 'backup' | 'folders' | 'reading',
): string {
  return outsideArchive(createRequire(import.meta.url).resolve(`#out/main/${name}.js`))
}
