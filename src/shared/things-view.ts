import type { z } from 'zod'

export type ThingsView = Record<string, never>

export const thingCommands = {} satisfies Record<string, z.ZodType>
