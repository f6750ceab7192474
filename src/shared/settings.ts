import { z } from 'zod'
import { COUNTRIES, LANGUAGES } from './vocabulary.ts'

export const TEXT_SIZES = [100, 125, 150, 175, 200] as const

/** How readily a change of subject starts a new card. */
export const SENSITIVITIES = ['low', 'normal', 'high'] as const
export type Sensitivity = (typeof SENSITIVITIES)[number]

export const settingsSchema = z.object({
  language: z.enum(LANGUAGES),
  /** Decides the emergency numbers. While it is unknown, every country's are shown, each with its name. */
  country: z.enum(COUNTRIES).nullable(),
  textSize: z.literal(TEXT_SIZES),
  sensitivity: z.enum(SENSITIVITIES),
})

export type Settings = z.infer<typeof settingsSchema>
