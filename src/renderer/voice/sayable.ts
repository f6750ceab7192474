const LINE_MARK = /^\s*(#{1,6}|[-*+•>])\s+/
const LINK = /!?\[([^\]]*)\]\([^)]*\)/g
/** A mark that touches a word on one side only. The star in "3 * 4" or "3*4" is meant. */
const EMPHASIS = /(?<![\p{L}\p{N}])[*_~]+(?=\S)|(?<=\S)[*_~]+(?![\p{L}\p{N}])|`+/gu
const PICTURE = /\p{Extended_Pictographic}\uFE0F?/gu

/** The lines of a text as a voice should get them, which would otherwise say "asterisk" and name each emoji. */
export function sayable(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.replace(LINE_MARK, '').replace(LINK, '$1').replace(EMPHASIS, '').replace(PICTURE, '').trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line))
}
