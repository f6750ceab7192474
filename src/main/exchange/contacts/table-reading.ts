import { parse } from 'csv-parse/sync'
import type { Incoming } from '../incoming.ts'
import { createLosses } from '../losses.ts'
import { FileError } from '../problems.ts'
import { MAX_THINGS, refuseTooMany } from '../small-file.ts'
import { detailsOf, isHeader, isKept, keyOf } from './columns.ts'
import { thingsOf } from './details.ts'

const DELIMITERS = [',', ';', '\t', '|']
const CODE_FENCE = '```'
const MOST_TITLE_LINES = 30
/** What Outlook writes where nothing was filled in. */
const BLANK = /^(?:0\/0\/00)?$/
/** What a spreadsheet makes of a long number: 4.47701E+11. */
const ROUNDED = /^\d[.,]\d+E\+\d+$/i

export function parseContactTable(text: string): Incoming {
  const losses = createLosses()
  const { delimiter, headerLine } = layoutOf(text)
  const lineNumbers: number[] = []
  const [headings = [], ...rows] = parse(text, {
    delimiter,
    from_line: headerLine,
    to: MAX_THINGS + 2,
    ltrim: delimiter !== '\t',
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_empty_values: true,
    on_record(cells, { lines }) {
      lineNumbers.push(lines)
      return cells.map((cell) => cell.trim().normalize())
    },
  })
  refuseTooMany(rows.length, 'tooManyContacts')
  const keys = headings.map(keyOf)
  const used = new Set<number>()

  const people = rows.flatMap((cells, index) => {
    const line = lineNumbers[index + 1] ?? 0
    if (cells[0] === CODE_FENCE || keys.every((key, column) => key === keyOf(cells[column] ?? ''))) return []
    if (cells.slice(keys.length).some(Boolean)) throw new FileError((t) => t.tooManyCells(line))
    const row = keys.flatMap((key, column) => {
      const value = cells[column] ?? ''
      if (BLANK.test(value)) return []
      used.add(column)
      return { key, value }
    })
    const details = detailsOf(row)
    const rounded = details.phone.find(({ value }) => ROUNDED.test(value))
    if (rounded) throw new FileError((t) => t.roundedPhone(line, rounded.value))
    return details
  })
  for (const [column, heading] of headings.entries())
    if (used.has(column) && !isKept(keyOf(heading))) losses.leaveOutColumn(heading, column + 1)
  return { things: thingsOf(people, losses), remarks: losses.inWords() }
}

/** The header is the first line that some delimiter divides into known headings. */
function layoutOf(text: string) {
  for (const [index, line] of text.split('\n', MOST_TITLE_LINES).entries()) {
    const delimiter = DELIMITERS.find((mark) => isHeader(line.split(mark).map(keyOf)))
    if (delimiter) return { delimiter, headerLine: index + 1 }
  }
  throw new FileError((t) => t.noHeadings)
}
