// ical.js cannot read vCard 2.1, which is what Android and Outlook write.
import { FileError } from '../problems.ts'

export interface CardLine {
  /** In lower case, as are the parameters. */
  name: string
  parameters: string
  /** Still encoded and escaped. */
  raw: string
  lineNumber: number
}

const LINE = /^(?:[\w-]+\.)?([\w-]+)((?:;(?:"[^"]*"|[^":])*)?):(.*)$/s

const isQuotedPrintable = ({ parameters }: CardLine) => parameters.includes('quoted-printable')

export function cardsIn(text: string): CardLine[][] {
  const cards: CardLine[][] = []
  let card: CardLine[] | null = null
  for (const line of linesIn(text)) {
    const edge = `${line.name}:${line.raw.slice(0, 20).trim().toLowerCase()}`
    if ((edge === 'begin:vcard') === (card !== null))
      throw new FileError((t) => (card ? t.cardInCard : t.notCard)(line.lineNumber))
    if (!card) cards.push((card = []))
    else if (edge === 'end:vcard') card = null
    else card.push(line)
  }
  if (card) throw new FileError((t) => t.cardCutShort)
  return cards
}

function linesIn(text: string): CardLine[] {
  const unfolded: { text: string; lineNumber: number }[] = []
  let isSoftBreak = false
  let heading = ''
  for (const [index, line] of text.split('\n').entries()) {
    const last = unfolded.at(-1)
    if (last && isSoftBreak && !/^END:VCARD/i.test(line)) last.text += `\n${line}`
    else if (last && /^[ \t]/.test(line)) last.text += line.slice(1)
    else if (line.trim()) unfolded.push({ text: (heading = line), lineNumber: index + 1 })
    isSoftBreak = line.endsWith('=') && /^[^:]*quoted-printable/i.test(heading)
  }
  return unfolded.flatMap(({ text, lineNumber }, index) => {
    const [, name, parameters = '', raw = ''] = LINE.exec(text) ?? []
    if (name) return { name: name.toLowerCase(), parameters: parameters.toLowerCase(), raw, lineNumber }
    // Some programs do not indent the lines of a photograph.
    if (index > 0 && /^(?:[A-Z\d+/]{40,}|[A-Z\d+/]*=+)$/i.test(text)) return []
    throw new FileError((t) => t.notCard(lineNumber))
  })
}

function decoded(line: CardLine): string {
  if (!isQuotedPrintable(line)) return line.raw
  const charset = /charset="?([\w-]+)/.exec(line.parameters)?.[1] ?? 'utf-8'
  const bytes = Buffer.from(line.raw.replaceAll(/=(?:\n|$)/g, ''))
    .toString('latin1')
    .replaceAll(/=([\dA-F]{2})/gi, (_code, digits: string) => String.fromCharCode(parseInt(digits, 16)))
  try {
    return new TextDecoder(charset, { fatal: true }).decode(Buffer.from(bytes, 'latin1')).replaceAll('\r\n', '\n')
  } catch (cause) {
    throw new FileError((t) => t.notInCharset(line.lineNumber, charset), { cause })
  }
}

function unescaped(text: string): string {
  return text.replaceAll(/\\([\\,;:"n])/gi, (_escape, mark: string) => (/n/i.test(mark) ? '\n' : mark))
}

export function textOf(line: CardLine | undefined): string {
  return line ? unescaped(decoded(line)) : ''
}

/** Of a name or an address, which semicolons divide. */
export function partsOf(line: CardLine | undefined): string[] {
  const parts = line ? `${decoded(line)};`.matchAll(/((?:\\.|[^;])*);/gs) : []
  return Array.from(parts, ([, part = '']) => unescaped(part))
}
