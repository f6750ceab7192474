import { create } from 'zustand'
import type { Settings, SpeechSpeed } from '../../shared/settings.ts'
import type { ViewState } from '../../shared/view-state.ts'
import type { Language } from '../../shared/vocabulary.ts'
import { onHidden, useWindow } from '../connection/store.ts'
import { sayable } from './sayable.ts'
import { localVoice } from './voices.ts'

export interface Passage {
  text: string
  language: Language
}

interface ReadingState {
  /** What is being read. One thing is read at a time. */
  id: string | null
  /** Why something was not read. Without a missing language, the voice itself failed. */
  problem: { id: string; missing: Language | null } | null
}

const RATES: Record<SpeechSpeed, number> = { slow: 0.7, normal: 0.9, fast: 1.15 }

export const useReading = create<ReadingState>(() => ({ id: null, problem: null }))

let reading = new AbortController()

export function stopReading(): void {
  reading.abort()
  if (useReading.getState().id !== null) speechSynthesis.cancel()
  useReading.setState({ id: null })
}

/** Unless she asked for this reading, nothing interrupts her to say that it failed. */
export async function read(id: string, passages: Passage[], { wasAsked = true } = {}): Promise<void> {
  stopReading()
  const { signal } = (reading = new AbortController())
  useReading.setState({ id, problem: null })
  const problem = await speakAll(passages, (useWindow.getState().view as ViewState).settings, signal)
  if (!signal.aborted) useReading.setState({ id: null, problem: wasAsked && problem ? { id, ...problem } : null })
}

/** A line at a time, so that each item of a list gets its pause. */
async function speakAll(passages: Passage[], { country, speechSpeed }: Settings, signal: AbortSignal) {
  for (const { text, language } of passages) {
    const voice = await localVoice(language, country)
    if (!voice) return { missing: language }
    for (const line of sayable(text)) {
      if (signal.aborted) return null
      const utterance = new SpeechSynthesisUtterance(line)
      Object.assign(utterance, { voice, lang: voice.lang, rate: RATES[speechSpeed] })
      if (!(await speak(utterance, signal))) return { missing: null }
    }
  }
  return null
}

async function speak(utterance: SpeechSynthesisUtterance, signal: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    utterance.addEventListener('end', () => resolve(true), { signal })
    utterance.addEventListener('error', () => resolve(false), { signal })
    signal.addEventListener('abort', () => resolve(true))
    speechSynthesis.speak(utterance)
  })
}

// Stop is left behind on the page that she leaves.
useWindow.subscribe(({ page }, before) => page !== before.page && stopReading())
onHidden(stopReading)
