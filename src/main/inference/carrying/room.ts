import type { StatsFs } from 'node:fs'
import { basename } from 'node:path'
import { ModelFileError } from '../model-file-error.ts'

export interface Need {
  destination: string
  bytes: number
  /** Left by an earlier attempt. */
  keptBytes: number
}

export const LARGEST_FAT_FILE = 2 ** 32 - 1
/** How Linux names FAT. Other systems do not say, and refuse the write instead. */
const FAT = 0x4d44

export function assertRoom(folder: string, disk: Pick<StatsFs, 'type' | 'bavail' | 'bsize'>, needs: Need[]): void {
  const tooLarge = disk.type === FAT && needs.find(({ bytes }) => bytes > LARGEST_FAT_FILE)
  if (tooLarge) throw new ModelFileError((t) => t.tooLargeForFat(basename(tooLarge.destination)))
  const lacking = needs.reduce((sum, { bytes, keptBytes }) => sum + bytes - keptBytes, 0) - disk.bavail * disk.bsize
  if (lacking > 0) throw new ModelFileError((t) => t.noRoom(folder, Math.ceil(lacking / 1e6)))
}
