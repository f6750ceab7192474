/** G and E above middle C: high pitches are the first to be lost, and a laptop cannot play much lower. */
const NOTES_HZ = [392, 330]
const NOTE_SECONDS = 0.7
const ROUND_SECONDS = 4
const ROUNDS = 5
const VOLUME = 0.6
const SILENCE = 0.001

/** Rings a few times, and returns a way to stop sooner. */
export function chime(): () => void {
  const audio = new AudioContext()
  for (let round = 0; round < ROUNDS; round++) {
    NOTES_HZ.forEach((frequency, index) => strike(audio, frequency, round * ROUND_SECONDS + index * NOTE_SECONDS))
  }

  const ending = setTimeout(stop, ROUNDS * ROUND_SECONDS * 1000)
  function stop(): void {
    clearTimeout(ending)
    if (audio.state !== 'closed') void audio.close()
  }
  return stop
}

function strike(audio: AudioContext, frequency: number, start: number): void {
  const end = start + 2 * NOTE_SECONDS
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency })
  const loudness = new GainNode(audio)
  loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, end)
  tone.connect(loudness).connect(audio.destination)
  tone.start(start)
  tone.stop(end)
}
