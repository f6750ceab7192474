import { statSync } from 'node:fs'
import { mkdir, open, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import pRetry from 'p-retry'
import type { ModelProblem } from '../../shared/view-state.ts'
import { sha256Of } from './verify.ts'

export class DownloadError extends Error {
  override name = 'DownloadError'
  readonly problem: ModelProblem

  constructor(problem: ModelProblem, message: string, options?: ErrorOptions) {
    super(message, options)
    this.problem = problem
  }
}

export interface Download {
  url: string
  /** In place of Node's own fetch. */
  request?: typeof fetch | undefined
  destination: string
  bytes: number
  sha256: string
  onProgress: (receivedBytes: number) => void
  signal: AbortSignal
}

/** How long a silent connection is given, and how many attempts in a row may bring nothing. */
export interface Patience {
  stallMs: number
  retries: number
  firstRetryMs: number
}

const PATIENCE: Patience = { stallMs: 120_000, retries: 5, firstRetryMs: 500 }
const REFUSALS = [401, 403, 404, 410, 451]

export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0
}

/** Resumes from what an earlier attempt left. The file gets its name only once its hash is right. */
export async function download(file: Download, patience = PATIENCE): Promise<void> {
  const partial = `${file.destination}.part`
  await mkdir(dirname(partial), { recursive: true })

  // A poor line may drop any number of times, as long as it gets further: each gain starts the count afresh.
  for (let kept = sizeOf(partial); kept < file.bytes; kept = sizeOf(partial)) {
    const getFurther = () =>
      fetchRest(file, partial, patience.stallMs).catch((error: unknown) => {
        if (!isLostConnection(error) || sizeOf(partial) <= kept) throw error
      })
    await pRetry(getFurther, {
      retries: patience.retries,
      minTimeout: patience.firstRetryMs,
      signal: file.signal,
      shouldRetry: ({ error }) => isLostConnection(error),
    })
  }

  if ((await sha256Of(partial, file.signal)) !== file.sha256) {
    await rm(partial)
    throw new DownloadError('damaged', `${file.url} does not have the expected SHA-256, and was thrown away.`)
  }
  await rename(partial, file.destination)
}

async function fetchRest(file: Download, partial: string, stallMs: number): Promise<void> {
  let received = sizeOf(partial)
  const stalled = new AbortController()
  const watchdog = setTimeout(() => stalled.abort(), stallMs)
  const lost = (cause: unknown) => new DownloadError('connection', `The connection to ${file.url} was lost.`, { cause })
  try {
    const response = await (file.request ?? fetch)(file.url, {
      headers: received > 0 ? { range: `bytes=${received}-` } : {},
      signal: AbortSignal.any([file.signal, stalled.signal]),
    })
    if (REFUSALS.includes(response.status)) {
      throw new DownloadError('refused', `${file.url} was refused (${response.status}).`)
    }
    if (!response.ok || !response.body) throw lost(response.status)
    // A server that ignores the range sends the whole file again.
    if (response.status !== 206) received = 0
    await using output = await open(partial, received > 0 ? 'a' : 'w')
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      watchdog.refresh()
      await output.appendFile(chunk)
      received += chunk.length
      file.onProgress(Math.min(received, file.bytes))
      if (received > file.bytes) break
    }
    await output.sync()
    if (received < file.bytes) throw lost('The file ended early.')
  } catch (error) {
    throw error instanceof DownloadError || isDiskError(error) ? error : lost(error)
  } finally {
    clearTimeout(watchdog)
  }
}

function isLostConnection(error: unknown): boolean {
  return error instanceof DownloadError && error.problem === 'connection'
}

/** fetch wraps the network's errors, so only the disk's arrive with a system call's name on them. */
function isDiskError(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error
}
