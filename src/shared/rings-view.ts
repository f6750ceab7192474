import type { z } from 'zod'

export type RingsView = Record<string, never>

export const ringCommands = {} satisfies Record<string, z.ZodType>
