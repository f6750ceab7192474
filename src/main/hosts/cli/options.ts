import { InvalidArgumentError, Option } from 'commander'
import { z } from 'zod'
import { COUNTRIES, LANGUAGES } from '../../../shared/vocabulary.ts'

function parseTime(text: string): number {
  if (!z.iso.datetime({ local: true, offset: true }).safeParse(text).success) {
    throw new InvalidArgumentError('Give a local date and time, such as 2027-03-10T10:00.')
  }
  return new Date(text).getTime()
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,2}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 999.')
  return Number(text)
}

/** Taken by every verb. */
export const SHARED_OPTIONS = [
  new Option('--data <dir>', 'the folder that holds conversations and settings'),
  new Option('--person <name>', 'whose profile, where several people share the folder'),
  new Option('--model <id|file|none>', 'the chat model: an id from "linden models list", a GGUF file, or none'),
  new Option('--language <language>', 'the language of the screen and of written replies').choices(LANGUAGES),
  new Option('--country <country>', 'the country, for the emergency numbers').choices(COUNTRIES),
  new Option('--now <time>', 'start the clock at this local time, such as 2027-03-10T10:00').argParser(parseTime),
]
