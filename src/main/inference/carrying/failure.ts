import { basename } from 'node:path'
import { DownloadError } from '../download.ts'
import { ModelFileError } from '../model-file-error.ts'
import type { Copy } from './copying.ts'
import { LARGEST_FAT_FILE } from './room.ts'

/** Puts into words what the system or the hub said while `file` was being written in `folder`. Any other error stays as it is. */
export function failureOf(cause: unknown, folder: string, file?: Copy): unknown {
  if (cause instanceof DownloadError) {
    return new ModelFileError((t) => new Map(Object.entries(t.notFetched)).get(cause.problem) ?? cause.message, {
      cause,
    })
  }
  const { code = '', syscall, path } = cause as NodeJS.ErrnoException
  if (!syscall) return cause
  const isFull = ['ENOSPC', 'EDQUOT'].includes(code)
  const isRefused = ['EACCES', 'EPERM', 'EROFS'].includes(code)
  return new ModelFileError(
    (t) => {
      // Windows calls a FAT32 stick full, though there was room a moment ago.
      if (file && file.bytes > LARGEST_FAT_FILE && (isFull || code === 'EFBIG'))
        return t.tooLargeForFat(basename(file.destination))
      if (isFull || code === 'EFBIG') return t.filledUp(folder)
      if (isRefused) return path && path === file?.source ? t.unreadable(path) : t.readOnly(folder)
      return t.cutOff
    },
    { cause },
  )
}
