import { randomBytes, randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readFile, rm, statfs, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import type { Finding } from '../../../shared/checkup-view.ts'
import { OWNER_ONLY } from '../../storage/private-files.ts'
import type { Examined } from './examined.ts'
import { codeOf, finding } from './finding.ts'

/** For years of conversations with their backups, and for the largest model. */
const WANTED_GIGABYTES = { always: 1, beforeFetching: 3 }
const TEST_BYTES = 2 ** 20

export const checkDataDisk = ({ folder }: Examined) => checkRoom(folder, WANTED_GIGABYTES.always)

export async function checkModelDisk({ models }: Examined): Promise<Finding> {
  if (models.status().phase === 'missing') return checkRoom(models.folder, WANTED_GIGABYTES.beforeFetching)
  const found = await checkRoom(models.folder, WANTED_GIGABYTES.always)
  // Models that are in place run from a folder that an administrator has made read-only.
  return found.grade === 'notWorking' ? { ...found, grade: 'worthALook' } : found
}

async function checkRoom(folder: string, wanted: number): Promise<Finding> {
  const place = nearestThatExists(resolve(folder))
  try {
    await writeAndReadBack(join(place, `.linden-check-${randomUUID()}`))
  } catch (error) {
    return finding('notWorking', (t) => t.disk.refused(codeOf(error)))
  }
  const { bavail, bsize } = await statfs(place)
  const freeGigabytes = Math.floor((bavail * bsize) / 1e6) / 1000
  return freeGigabytes < wanted
    ? finding('worthALook', (t) => t.disk.tight(freeGigabytes), { freeGigabytes })
    : finding('good', (t) => t.disk.roomy(freeGigabytes), { freeGigabytes })
}

/** A check makes no folder, so it tries the one in which that would be made. */
function nearestThatExists(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestThatExists(dirname(path))
}

async function writeAndReadBack(path: string): Promise<void> {
  const bytes = randomBytes(TEST_BYTES)
  try {
    await writeFile(path, bytes, { mode: OWNER_ONLY, flush: true })
    if (!bytes.equals(await readFile(path))) throw new Error('The file came back changed.')
  } finally {
    await rm(path, { force: true })
  }
}
