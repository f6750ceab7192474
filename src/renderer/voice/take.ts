import { run, useWindow } from '../connection/store.ts'

export type TakeOutcome = 'heard' | 'silence' | 'failed'

interface Listeners {
  onWords: (words: string) => void
  /** Something that she said is lost, so she should not talk on. */
  onFailure: () => void
}

/** One dictation as the core sees it: stretches of speech go there, and their words come back in the view state. */
export function startTake({ onWords, onFailure }: Listeners) {
  const key = crypto.randomUUID()
  let outcome: TakeOutcome = 'silence'
  let sent = 0
  let received = 0
  let wasInHand = false
  let isLost = false
  let onSettled: (() => void) | undefined
  const isSettled = () => isLost || received === sent

  function receive(words: string | null): void {
    if (words === null) {
      outcome = 'failed'
      return onFailure()
    }
    if (!words) return
    if (outcome === 'silence') outcome = 'heard'
    onWords(words)
  }

  function lose(): void {
    isLost = true
    receive(null)
    onSettled?.()
  }

  const unsubscribe = useWindow.subscribe(({ view, refusal }) => {
    const take = view?.dictation.take
    // Another window has begun a dictation, or the core has gone.
    if (refusal === 'closed' || (wasInHand && take?.key !== key)) return lose()
    if (take?.key !== key) return
    wasInHand = true
    while (received < take.stretches.length) receive(take.stretches[received++] ?? null)
    if (isSettled()) onSettled?.()
  })
  const loseUnless = (isDone: boolean) => isDone || lose()
  void run('dictation.start', { key }).then(loseUnless)

  return {
    isSettled,
    hear(samples: Float32Array): void {
      sent++
      void run('dictation.hear', { key, audio: base64Of(samples) }).then(loseUnless)
    },
    /** Waits for the words that are still to come. */
    async end(): Promise<TakeOutcome> {
      if (!isSettled()) await new Promise<void>((resolve) => (onSettled = resolve))
      unsubscribe()
      void run('dictation.end', { key })
      return outcome
    },
  }
}

function base64Of(samples: Float32Array): string {
  const whole = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * (2 ** 15 - 1))
  return btoa(Array.from(new Uint8Array(whole.buffer), (byte) => String.fromCharCode(byte)).join(''))
}
