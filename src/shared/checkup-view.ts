import { z } from 'zod'
import type { Worded } from './worded.ts'

/** In the order in which they are run. */
export const CHECKS = [
  'modelFiles',
  'embedding',
  'chat',
  'speech',
  'database',
  'backup',
  'dataDisk',
  'modelDisk',
  'chime',
  'voice',
  'microphone',
  'chatSpeed',
  'searchSpeed',
  'login',
  'clock',
  'settings',
  'policy',
] as const

export type Check = (typeof CHECKS)[number]

/** Worst first. */
export const GRADES = ['notWorking', 'worthALook', 'notChecked', 'good'] as const
export type Grade = (typeof GRADES)[number]

/** Made of Linden's own sentences and of numbers, so that a report can be sent to anyone. */
export interface Finding {
  grade: Grade
  says: Worded
  next: Worded | null
  figures: Record<string, number>
}

export interface Computer {
  version: string
  system: string
  processor: string
  cores: number
  memoryGigabytes: number
}

export interface Report {
  madeAt: number
  computer: Computer
  findings: Partial<Record<Check, Finding>>
  /** Null once all have been run. */
  running: Check | null
}

const soundSchema = z.object({ chime: z.boolean(), voice: z.boolean(), microphone: z.boolean() }).partial()

/** What only a window can find out: whether she heard the chime, and whether there is a voice and a microphone. */
export type Sound = z.infer<typeof soundSchema>

export const checkupCommands = {
  'checkup.start': z.object({}),
  'checkup.sound': soundSchema,
}
