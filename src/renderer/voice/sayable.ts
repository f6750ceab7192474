import { plainWords } from '../../shared/markdown.ts'

const EMOJI = /\p{Extended_Pictographic}\uFE0F?/gu

/** The lines of a text as a voice should get them, which would otherwise say "asterisk" and name each emoji. */
export function sayable(text: string): string[] {
  return plainWords(text)
    .split('\n')
    .map((line) => line.replace(EMOJI, '').trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line))
}
