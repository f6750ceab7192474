import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const DOWNLOAD_WAIT_MS = 120_000

/** Electron is a development dependency, so Linden installed as a package has none. */
function packageFolder(): string | null {
  const path = createRequire(import.meta.url)
    .resolve.paths('electron')
    ?.map((folder) => join(folder, 'electron', 'package.json'))
    .find(existsSync)
  return path ? dirname(path) : null
}

/** Looks without importing `electron`, which would start a download with no limit. */
export function installedElectron(): string | null {
  const folder = packageFolder()
  if (!folder || !existsSync(join(folder, 'path.txt'))) return null
  const binary = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))
  return existsSync(binary) ? binary : null
}

export function downloadElectron(): string | null {
  const folder = packageFolder()
  if (!folder) return null
  console.error('Fetching Electron, for two minutes at most…')
  spawnSync(process.execPath, [join(folder, 'install.js')], { stdio: 'ignore', timeout: DOWNLOAD_WAIT_MS })
  return installedElectron()
}
