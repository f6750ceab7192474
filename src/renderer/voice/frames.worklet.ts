// Runs on the audio thread, whose globals TypeScript's libraries do not describe.
declare const AudioWorkletProcessor: new () => { port: MessagePort }
declare function registerProcessor(name: string, processor: unknown): void

registerProcessor(
  'frames',
  class extends AudioWorkletProcessor {
    private readonly frameSamples: number
    private readonly samples: number[] = []

    constructor({ processorOptions }: { processorOptions: { frameSamples: number } }) {
      super()
      this.frameSamples = processorOptions.frameSamples
    }

    process(inputs: Float32Array[][]): boolean {
      this.samples.push(...(inputs[0]?.[0] ?? []))
      while (this.samples.length >= this.frameSamples) {
        this.port.postMessage(Float32Array.from(this.samples.splice(0, this.frameSamples)))
      }
      return true
    }
  },
)

export {}
