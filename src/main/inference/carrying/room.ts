import type { StatsFs } from 'node:fs'
import { basename } from 'node:path'
import { ModelFileError } from '../model-file-error.ts'

export interface Need {
  destination: string
  bytes: number
  /** Left by an earlier attempt. */
  keptBytes: number
}

const LARGEST_FAT_FILE = 2 ** 32 - 1
/** How Linux names FAT. Other systems do not say, and refuse the write instead. */
const FAT = 0x4d44

export function assertRoom(folder: string, disk: Pick<StatsFs, 'type' | 'bavail' | 'bsize'>, needs: Need[]): void {
  const tooLarge = disk.type === FAT && needs.find(({ bytes }) => bytes > LARGEST_FAT_FILE)
  if (tooLarge) throw new ModelFileError((t) => t.tooLargeForFat(basename(tooLarge.destination)))
  const lacking = needs.reduce((sum, { bytes, keptBytes }) => sum + bytes - keptBytes, 0) - disk.bavail * disk.bsize
  if (lacking > 0) throw new ModelFileError((t) => t.noRoom(folder, Math.ceil(lacking / 1e6)))
}

/** Puts into words what the system said while `file` was being written in `folder`. Any other error stays as it is. */
export function diskFailure(cause: unknown, folder: string, file?: Need & { source?: string }): unknown {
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
