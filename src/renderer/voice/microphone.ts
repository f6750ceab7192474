import { SAMPLE_RATE } from '../../shared/dictation-view.ts'
import { FRAME_SAMPLES } from '../../shared/stretches.ts'
import workletAddress from './frames.worklet.ts?worker&url'

export type MicrophoneProblem = 'refused' | 'noMicrophone' | 'busy'

interface Listeners {
  onFrame: (samples: Float32Array) => void
  onUnplugged: () => void
}

/** Resolves to a way to turn it off again. */
export async function openMicrophone({ onFrame, onUnplugged }: Listeners): Promise<() => void> {
  // These filters are for telephone calls. They shave the starts of words, and Whisper does better without them.
  const stream = await navigator.mediaDevices.getUserMedia({
    audio: { echoCancellation: false, noiseSuppression: false, autoGainControl: false },
  })
  const audio = new AudioContext({ sampleRate: SAMPLE_RATE })
  let frames: AudioWorkletNode | undefined

  function close(): void {
    frames?.port.close()
    stream.getTracks().forEach((track) => track.stop())
    void audio.close()
  }

  try {
    await audio.audioWorklet.addModule(workletAddress)
    frames = new AudioWorkletNode(audio, 'frames', {
      numberOfOutputs: 0,
      channelCount: 1,
      channelCountMode: 'explicit',
      processorOptions: { frameSamples: FRAME_SAMPLES },
    })
    frames.port.onmessage = ({ data }: MessageEvent<Float32Array>) => onFrame(data)
    audio.createMediaStreamSource(stream).connect(frames)
    stream.getTracks().forEach((track) => track.addEventListener('ended', onUnplugged))
    return close
  } catch (error) {
    close()
    throw error
  }
}

/** Whether there is one is told without asking her leave, and without turning it on. */
export async function hasMicrophone(): Promise<boolean> {
  return (await navigator.mediaDevices.enumerateDevices()).some(({ kind }) => kind === 'audioinput')
}

export function problemOf(error: unknown): MicrophoneProblem {
  const name = error instanceof Error ? error.name : ''
  return name === 'NotAllowedError' ? 'refused' : name === 'NotFoundError' ? 'noMicrophone' : 'busy'
}
