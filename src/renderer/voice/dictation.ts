import { createStore } from 'zustand'
import { createStretches, loudnessOf } from '../../shared/stretches.ts'
import { onHidden, useWindow } from '../connection/store.ts'
import { openMicrophone, problemOf, type MicrophoneProblem } from './microphone.ts'
import { stopReading, useReading } from './reading.ts'
import { startTake, type TakeOutcome } from './take.ts'

export type Outcome = TakeOutcome | MicrophoneProblem | 'unplugged' | 'noModel'

interface DictationState {
  phase: 'idle' | 'opening' | 'listening' | 'writing'
  loudness: number
  /** How the last one ended. */
  outcome: Outcome | null
}

export type Dictation = ReturnType<typeof createDictation>

/** Listens from one press to the next, however long she pauses, and hands over her words as they are made out. */
export function createDictation() {
  const state = createStore<DictationState>(() => ({ phase: 'idle', loudness: 0, outcome: null }))
  const listeners = new Set<(words: string) => void>()
  let current: ReturnType<typeof listen> | null = null

  function listen() {
    const take = startTake({ onWords: (words) => listeners.forEach((listener) => listener(words)), onFailure: stop })
    const stretches = createStretches(take.hear)
    let problem: Outcome | null = null
    let isListening = true

    function onFrame(samples: Float32Array): void {
      if (!isListening) return
      state.setState({ phase: 'listening', loudness: loudnessOf(samples) })
      stretches.add(samples)
    }

    function giveUp(reason: Outcome): void {
      problem = reason
      stop()
    }

    const microphone = openMicrophone({ onFrame, onUnplugged: () => giveUp('unplugged') }).catch((error: unknown) =>
      giveUp(problemOf(error)),
    )
    // She would not see that the microphone is on from another page or window, and it would take down the computer's own voice.
    const onBlur = () => state.getState().phase === 'listening' && stop()
    window.addEventListener('blur', onBlur)
    const watches = [
      () => window.removeEventListener('blur', onBlur),
      useWindow.subscribe(({ page, pane }, before) => (page !== before.page || pane !== before.pane) && stop()),
      useReading.subscribe(({ id }) => id !== null && stop()),
    ]

    function stop(): void {
      if (!isListening) return
      isListening = false
      watches.forEach((unwatch) => unwatch())
      void microphone.then((close) => close?.())
      stretches.finish()
      state.setState({ phase: 'writing', loudness: 0 })
      void take.end().then((outcome) => {
        current = null
        state.setState({ phase: 'idle', outcome: problem ?? outcome })
      })
    }

    return { stop, isSettled: take.isSettled }
  }

  return {
    state,
    start(): void {
      if (current) return
      stopReading()
      if (useWindow.getState().view?.dictation.model.phase !== 'ready') return state.setState({ outcome: 'noModel' })
      state.setState({ phase: 'opening', outcome: null })
      current = listen()
    },
    /** Returns whether words are still to come. */
    stop(): boolean {
      current?.stop()
      return current !== null && !current.isSettled()
    },
    dismiss: () => state.setState({ outcome: null }),
    onWords(listener: (words: string) => void): () => void {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

/** The one that fills the box she writes in. */
export const messageDictation = createDictation()
onHidden(messageDictation.stop)
