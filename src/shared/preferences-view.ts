import { z } from 'zod'

export const LONGEST_NAME = 40

export const nameSchema = z
  .string()
  .trim()
  .max(LONGEST_NAME)
  .regex(/^\p{L}[\p{L}\p{M} .'’-]*$/u)

const preferencesSchema = z.object({
  /** What she likes to be called. */
  name: nameSchema.nullable(),
  wantsShorter: z.boolean(),
  opensCardsOften: z.boolean(),
})

export type Preferences = z.infer<typeof preferencesSchema>

export interface PreferencesView extends Preferences {
  /** The message that each was picked up from, where there is one. */
  sources: Partial<Record<keyof Preferences, number>>
}

export const preferenceCommands = {
  /** What she sets herself has no source, so it outlasts any message. */
  'preferences.change': preferencesSchema.partial(),
}
