import { z } from 'zod'
import type { ModelProblem } from './view-state.ts'

/** What Whisper listens to: samples a second, and how much at a time. */
export const SAMPLE_RATE = 16_000
export const MAX_STRETCH_SECONDS = 30

export type SpeechModelStatus =
  { phase: 'missing' | 'ready' } | { phase: 'fetching'; percent: number } | { phase: 'failed'; problem: ModelProblem }

export interface DictationView {
  model: SpeechModelStatus
  /** The dictation in hand, with the words of each stretch so far. Null stands for one that the model failed on. */
  take: { key: string; stretches: (string | null)[] } | null
}

const key = z.string().min(1).max(64)
const BASE64_CHARACTERS_A_SECOND = (SAMPLE_RATE * Int16Array.BYTES_PER_ELEMENT * 4) / 3

export const dictationCommands = {
  'dictation.start': z.object({ key }),
  /** One stretch of speech, as 16-bit samples. */
  'dictation.hear': z.object({ key, audio: z.base64().max(MAX_STRETCH_SECONDS * BASE64_CHARACTERS_A_SECOND) }),
  'dictation.end': z.object({ key }),
  'dictation.fetch': z.object({}),
}
