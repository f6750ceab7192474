import { z } from 'zod'
import { LONGEST_NAME, nameSchema } from './preferences-view.ts'
import { COUNTRIES, LANGUAGES } from './vocabulary.ts'

export const TEXT_SIZES = [100, 125, 150, 175, 200] as const
export type TextSize = (typeof TEXT_SIZES)[number]

/** The next size up or down, or the same one where there is none. */
export function steppedSize(size: TextSize, step: 1 | -1): TextSize {
  return TEXT_SIZES[TEXT_SIZES.indexOf(size) + step] ?? size
}

export const COLOUR_THEMES = ['light', 'dark', 'contrast'] as const

/** When the side columns are shown. */
export const COLUMN_CHOICES = ['gradually', 'always', 'never'] as const

/** How readily a change of subject starts a new card. */
export const SENSITIVITIES = ['low', 'normal', 'high'] as const
export type Sensitivity = (typeof SENSITIVITIES)[number]

export const SET_UP_STEPS = ['language', 'size', 'home', 'contacts', 'tablets', 'computer', 'sound', 'guide'] as const
export type SetUpStep = (typeof SET_UP_STEPS)[number]

export const LONGEST_ADDRESS = 120
const line = (longest: number) => z.string().trim().min(1).max(longest)
export const helperNameSchema = line(LONGEST_NAME)

export const SPEECH_SPEEDS = ['slow', 'normal', 'fast'] as const
export type SpeechSpeed = (typeof SPEECH_SPEEDS)[number]

export const settingsSchema = z.object({
  /** The step that set-up has reached, while it is under way. */
  setUpStep: z.enum(SET_UP_STEPS).nullish(),
  /** What her profile is called where several people share the computer. */
  personName: nameSchema.optional(),
  /** "Hide screen" is in the top bar, as it also is with a lock or with several people. */
  offersHiding: z.boolean().optional(),
  /** To read out in an emergency. */
  address: line(LONGEST_ADDRESS).nullish(),
  helperName: helperNameSchema.nullish(),
  helperPhone: line(24)
    .regex(/^[\d +()./–-]+$/)
    .nullish(),
  /** When she last answered a warning by saying that the computer's clock is right. */
  clockConfirmedAt: z.number().optional(),
  language: z.enum(LANGUAGES),
  /** Decides the emergency numbers. While it is unknown, every country's are shown, each with its name. */
  country: z.enum(COUNTRIES).nullable(),
  textSize: z.literal(TEXT_SIZES),
  theme: z.enum(COLOUR_THEMES),
  columns: z.enum(COLUMN_CHOICES),
  sensitivity: z.enum(SENSITIVITIES),
  speechSpeed: z.enum(SPEECH_SPEEDS),
  /** Each new reply is read aloud, unasked. */
  readsReplies: z.boolean(),
})

export type Settings = z.infer<typeof settingsSchema>
