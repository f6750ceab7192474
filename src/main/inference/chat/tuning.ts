import { hash } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { withChild, type Spawn } from '../child.ts'
import type { ChatFile } from './chat-model.ts'
import type { ChatProcess } from './process.ts'

const setupSchema = z.object({ gpu: z.boolean(), cores: z.int(), shareOfCores: z.number() })
export type Setup = z.infer<typeof setupSchema>

/** How long a known answer takes with a setup. Rejects if the answer is wrong or the process dies. */
export type Trial = (setup: Setup) => Promise<number>
export type Tuning = ReturnType<typeof openTuning>

/** Another setup must be this much quicker than the plain one, so that noise does not choose. */
const CLEARLY_QUICKER = 0.85
const TRIAL_MS = 120_000

export const plainSetup = (cores: number): Setup => ({ gpu: false, cores, shareOfCores: 1 })

/** How one model runs best on this computer. It is remembered in `folder`, and measured afresh on other hardware. */
export function openTuning(folder: string, modelPath: string, cores = availableParallelism()) {
  const path = join(folder, `${hash('sha256', `${modelPath} ${cores}`).slice(0, 16)}.json`)
  const plain = plainSetup(cores)
  let setup = stored()

  function stored(): Setup | null {
    try {
      return setupSchema.parse(JSON.parse(readFileSync(path, 'utf8')))
    } catch {
      return null
    }
  }

  /** Returns whether it will be there at the next launch. */
  function keep(chosen: Setup): boolean {
    setup = chosen
    try {
      mkdirSync(folder, { recursive: true })
      writeFileSync(path, JSON.stringify(chosen))
      return true
    } catch {
      return false
    }
  }

  function forget(): void {
    setup = null
    rmSync(path, { force: true })
  }

  return {
    folder,
    isMeasured: () => setup !== null,
    setup: () => setup ?? plain,
    async measure(trial: Trial, signal?: AbortSignal): Promise<void> {
      // First, so that a trial that freezes the computer is not tried again.
      if (!keep(plain)) return
      // Whereas quitting says nothing about the trials, so they are made again at the next fetch.
      signal?.addEventListener('abort', forget)
      const timeOf = (one: Setup) => trial(one).catch(() => Infinity)
      let best = { setup: plain, ms: (await timeOf(plain)) * CLEARLY_QUICKER }
      // Many cores share one memory bus, and some are slow ones.
      const fewer = cores > 4 ? [0.75, 0.5].map((shareOfCores) => ({ ...plain, shareOfCores })) : []
      for (const other of [...fewer, { ...plain, gpu: true }]) {
        const ms = await timeOf(other)
        if (ms < best.ms) best = { setup: other, ms }
      }
      signal?.removeEventListener('abort', forget)
      if (!signal?.aborted) keep(best.setup)
    },
    /** After a crash or a wrong answer. */
    leaveGpu(): void {
      if (setup?.gpu) keep(plain)
    },
  }
}

/** Each trial has a process of its own, so a driver that crashes takes nothing with it. */
export function trialOf(spawn: Spawn, file: ChatFile, folder: string, closing: AbortSignal): Trial {
  return (setup) =>
    withChild<ChatProcess, number>(
      spawn,
      'chat',
      AbortSignal.any([closing, AbortSignal.timeout(TRIAL_MS)]),
      async ({ call }) => {
        await call.load(file, setup, folder)
        return Math.min(await call.check(), await call.check())
      },
    )
}
