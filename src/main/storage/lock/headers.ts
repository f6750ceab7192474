import { closeSync, existsSync, openSync, readSync } from 'node:fs'

/** Never for a database that this process has open: closing a file drops the process's locks on it. */
function headerOf(path: string): Buffer {
  const header = Buffer.alloc(24)
  if (!existsSync(path)) return header
  const file = openSync(path, 'r')
  try {
    readSync(file, header)
    return header
  } finally {
    closeSync(file)
  }
}

export const isPlain = (path: string) => headerOf(path).toString('latin1').startsWith('SQLite format 3\0')

/** The cipher leaves four of the header's bytes plain, and the first is not as a plain file has it, which tells its files from other noise. */
export const isEncrypted = (path: string) => !isPlain(path) && headerOf(path).toString('hex', 20) === '20402020'
