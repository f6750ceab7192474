import { createRequire } from 'node:module'

/** The built file that a process or thread of ours starts from. The names are those in electron.vite.config.ts. */
export function builtEntry(
  name: 'chat' | 'embedding' | 'speech' | 'gguf' | 'search' | 'backup' | 'folders' | 'reading',
): string {
  return createRequire(import.meta.url).resolve(`#out/main/${name}.js`)
}
