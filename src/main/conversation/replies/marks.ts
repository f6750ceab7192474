import { sentencesOf } from '../../language/text.ts'

/** The model's words without its Markdown, so that no mark can hide a claim from the checks. Bullets become "- ". */
export function withoutMarks(written: string): string {
  return written
    .replaceAll(/(?<=^[ \t]*)[*•](?= )/gm, '-')
    .replaceAll(/(?<=\d ?)\*(?= ?\d)/g, '×')
    .replaceAll(/^#+ |[*#`]/gm, '')
}

/** Puts the model's bold back on what is shown of its words. Bold that is still open counts, so no word turns bold late. */
export function withBold(shown: string, written: string): string {
  let marked = ''
  let done = 0
  for (const { index, 1: inner = '' } of written.matchAll(/\*\*([^*\n]+)\*{0,2}/g)) {
    const bold = withoutMarks(inner).trim()
    // What leads up to it tells it from the same words elsewhere.
    const lead = sentencesOf(withoutMarks(written.slice(0, index)).trimStart()).at(-1) ?? ''
    const found = shown.indexOf(lead + bold, done - lead.length)
    const [start, end] = [found + lead.length, found + lead.length + bold.length]
    // Marks that touch a word or other marks may not be read as bold, and would then show.
    const touches = /[\p{L}\p{N}]/u.test(shown.charAt(start - 1) + shown.charAt(end)) || (done > 0 && start === done)
    if (found < 0 || !bold || touches) continue
    marked += `${shown.slice(done, start)}**${bold}**`
    done = end
  }
  return marked + shown.slice(done)
}
