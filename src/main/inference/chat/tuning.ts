import { hash } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { startChild, type Spawn } from '../child.ts'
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

/** How one model runs best on this computer. It is remembered in `folder`, and measured afresh on other hardware. */
export function openTuning(folder: string, modelPath: string, cores = availableParallelism()) {
  const path = join(folder, `${hash('sha256', `${modelPath} ${cores}`).slice(0, 16)}.json`)
  const plain: Setup = { gpu: false, cores, shareOfCores: 1 }
  let setup = stored()

  function stored(): Setup | null {
    try {
      return setupSchema.parse(JSON.parse(readFileSync(path, 'utf8')))
    } catch {
      return null
    }
  }

  /** Returns whether it will be there at the next launch. An administrator may have made the folder read-only. */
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

  return {
    folder,
    isMeasured: () => setup !== null,
    setup: () => setup ?? plain,
    async measure(trial: Trial): Promise<void> {
      // First, so that a trial that freezes the computer is not tried again.
      if (!keep(plain)) return
      const timeOf = (one: Setup) => trial(one).catch(() => Infinity)
      let best = { setup: plain, ms: (await timeOf(plain)) * CLEARLY_QUICKER }
      // Many cores share one memory bus, and some are slow ones.
      const fewer = cores > 4 ? [0.75, 0.5].map((shareOfCores) => ({ ...plain, shareOfCores })) : []
      for (const other of [...fewer, { ...plain, gpu: true }]) {
        const ms = await timeOf(other)
        if (ms < best.ms) best = { setup: other, ms }
      }
      keep(best.setup)
    },
    /** After a crash or a wrong answer. */
    leaveGpu(): void {
      if (setup?.gpu) keep(plain)
    },
  }
}

/** Each trial has a process of its own, so a driver that crashes takes nothing with it. */
export function trialOf(spawn: Spawn, file: ChatFile, folder: string, closing: AbortSignal): Trial {
  return async (setup) => {
    closing.throwIfAborted()
    const child = startChild<ChatProcess>(spawn, 'chat')
    AbortSignal.any([closing, AbortSignal.timeout(TRIAL_MS)]).addEventListener('abort', child.kill)
    try {
      await child.call.load(file, setup, folder)
      return Math.min(await child.call.check(), await child.call.check())
    } finally {
      child.kill()
    }
  }
}
