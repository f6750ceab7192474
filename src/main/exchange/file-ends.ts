import { closeSync, openSync, readSync, statSync } from 'node:fs'

const END_BYTES = 65_536

/** Enough of a file to tell what kind it is, and whether it is whole. What is not a file has none. */
export function endsOf(path: string): { start: string; end: string; size: number } {
  const file = statSync(path, { throwIfNoEntry: false })
  if (!file?.isFile()) return { start: '', end: '', size: 0 }
  const descriptor = openSync(path, 'r')
  const buffer = Buffer.alloc(END_BYTES)
  const from = (position: number) => buffer.toString('utf8', 0, readSync(descriptor, buffer, { position }))
  try {
    return { start: from(0), end: from(Math.max(0, file.size - END_BYTES)), size: file.size }
  } finally {
    closeSync(descriptor)
  }
}
