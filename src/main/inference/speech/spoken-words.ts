/** Whisper learnt from subtitles, which describe a sound as [Music], (coughs), *knocking* or ♪. */
const DESCRIBED_SOUND = /\[[^\]]*\]?|\([^)]*\)?|\*[^*]*\*?|♪[^♪]*♪?/g
const SPEAKER_MARK = /^\s*(>>|-(?!\d))/
const TRAILING_OFF = /\.{3,}|…/g
const CIRCLE = /(.{2,}?)\1{2,}.*/s

/** What she said, out of all that Whisper wrote. She may well repeat herself, so repeats go only from text that ran away. */
export function spokenWords(written: string, { wasCutOff }: { wasCutOff: boolean }): string {
  const words = (wasCutOff ? written.replace(CIRCLE, '$1') : written)
    .replace(DESCRIBED_SOUND, ' ')
    .replace(SPEAKER_MARK, '')
    .replace(TRAILING_OFF, ' ')
    .replace(/\s+/g, ' ')
    .trim()
  return /[\p{L}\p{N}]/u.test(words) ? words : ''
}
