import { readFileSync, writeFileSync } from 'node:fs'

const HEADER_BYTES = 44
const RATE_AT = 24

/** Chromium's options for a microphone that plays this file from its start, each time that it is turned on. */
export function microphoneFrom(path: string): string[] {
  return ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${path}%noloop`]
}

/** The samples of a mono 16-bit WAV file, as bytes. */
export const soundOf = (path: string) => readFileSync(path).subarray(HEADER_BYTES)

/** Joins WAV files and pauses, in seconds, into one file in the format of `like`. Returns its length in seconds. */
export function record(destination: string, like: string, parts: (string | number)[]): number {
  const header = readFileSync(like).subarray(0, HEADER_BYTES)
  const rate = header.readUInt32LE(RATE_AT)
  const sound = Buffer.concat(
    parts.map((part) => (typeof part === 'number' ? Buffer.alloc(2 * Math.round(part * rate)) : soundOf(part))),
  )
  header.writeUInt32LE(HEADER_BYTES - 8 + sound.length, 4)
  header.writeUInt32LE(sound.length, HEADER_BYTES - 4)
  writeFileSync(destination, Buffer.concat([header, sound]))
  return sound.length / 2 / rate
}
