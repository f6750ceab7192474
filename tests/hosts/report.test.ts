import { readFileSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { explain } from '../../src/main/exchange/problems.ts'
import { withoutHerWords } from '../../src/main/hosts/report.ts'

const WORD = 'Quixwomb'

function thrownBy(work) {
  try {
    work()
  } catch (error) {
    return error
  }
}

test.each([
  ['JSON', () => JSON.parse(WORD)],
  ['zod', () => z.strictObject({}).parse({ [WORD]: 1 })],
  ['a pattern', () => new RegExp(`(${WORD}`)],
  ['Intl', () => new Intl.DateTimeFormat('en', { timeZone: WORD })],
  ['a line like a place', () => new RegExp(`(\n    at ${WORD}`)],
  [
    'the text index',
    () =>
      new Sqlite(':memory:')
        .exec('CREATE VIRTUAL TABLE words USING fts5 (text)')
        .prepare('SELECT * FROM words(?)')
        .all(`${WORD}: dog`),
  ],
])('what is logged of a failure in %s has its kind but not her words', (_, work) => {
  const error = thrownBy(work)
  expect(error.message).toContain(WORD)
  expect(withoutHerWords(error)).toContain(error.name)
  expect(withoutHerWords(error)).not.toContain(WORD)
})

test('a failure of the system is logged in full, and a line that is not JSON without its words', () => {
  expect(withoutHerWords(thrownBy(() => readFileSync('nowhere')))).toMatch(/no such file.*nowhere/)
  for (const line of [WORD, `{"text": "a long way into the line", "more": ${WORD}}`])
    expect(explain(thrownBy(() => JSON.parse(line)))).not.toContain(WORD)
})
