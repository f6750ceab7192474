import { MAX_STRETCH_SECONDS, SAMPLE_RATE } from './dictation-view.ts'

/** Sound is judged in frames of 32 ms. */
export const FRAME_SAMPLES = 512

const framesIn = (seconds: number) => Math.round((seconds * SAMPLE_RATE) / FRAME_SAMPLES)

/** A pause ends a stretch, never the dictation. Once a stretch is long, a breath will do. */
const PAUSE = framesIn(1.2)
const BREATH = framesIn(0.4)
const LONG = framesIn(10)
const LONGEST = framesIn(MAX_STRETCH_SECONDS - 2)
/** Soft beginnings and endings of words lie just outside what counts as loud. */
const MARGIN = framesIn(0.3)
/** Longer than a click, and shorter than "yes". */
const SHORTEST_WORD = framesIn(0.12)

/** Speech is this many times as loud as the room, which is the quietest tenth of what was last heard. */
const ABOVE_ROOM = 2.5
const ROOM_MEMORY = framesIn(15)
const FAINTEST_SPEECH = 0.002
/** Held while nothing is said: words spoken at once seem like the room until a gap shows otherwise. */
const UNDECIDED = framesIn(3)

export function loudnessOf(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length)
}

/** Splits sound at its pauses and leaves the silence out, since Whisper makes up words for silence. */
export function createStretches(onStretch: (samples: Float32Array) => void) {
  const held: { samples: Float32Array; loudness: number }[] = []
  const recent: number[] = []

  function loudFrames(): number[] {
    const room = recent.toSorted((first, second) => first - second)[Math.floor(recent.length / 10)] ?? 0
    const threshold = Math.max(FAINTEST_SPEECH, ABOVE_ROOM * room)
    return held.flatMap(({ loudness }, index) => (loudness > threshold ? [index] : []))
  }

  function cutAt(end: number): void {
    const loud = loudFrames().filter((index) => index < end)
    const frames = held.splice(0, end)
    if (loud.length < SHORTEST_WORD) return
    const speech = frames.slice(Math.max(0, Math.min(...loud) - MARGIN), Math.max(...loud) + 1 + MARGIN)
    const stretch = new Float32Array(speech.length * FRAME_SAMPLES)
    speech.forEach(({ samples }, index) => stretch.set(samples, index * FRAME_SAMPLES))
    onStretch(stretch)
  }

  function quietestLateFrame(): number {
    const late = held.slice(LONG).map(({ loudness }) => loudness)
    return LONG + late.lastIndexOf(Math.min(...late))
  }

  return {
    add(samples: Float32Array): void {
      const loudness = loudnessOf(samples)
      held.push({ samples, loudness })
      if (recent.push(loudness) > ROOM_MEMORY) recent.shift()

      const loud = loudFrames()
      if (loud.length === 0) return void held.splice(0, held.length - UNDECIDED)
      const quietFor = held.length - 1 - Math.max(...loud)
      if (quietFor >= (held.length - Math.min(...loud) > LONG ? BREATH : PAUSE)) cutAt(held.length)
      else if (held.length >= LONGEST) cutAt(quietestLateFrame())
    },
    finish: () => cutAt(held.length),
  }
}
