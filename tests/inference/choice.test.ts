import { writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { catalogue } from '../../src/main/inference/catalogue.ts'
import { chooseChat } from '../../src/main/inference/choice.ts'
import { temporaryFolder } from '../support/folders.ts'

const choose = (asked, gigabytes = 2) => chooseChat(catalogue.chat, asked, gigabytes * 2 ** 30)
const ids = ({ entries }) => entries.map(({ id }) => id)

// The system reports a little less than the memory that a computer is sold with.
test.each([
  [7.6, ['qwen3-4b', 'qwen3-1.7b', 'smollm2-360m']],
  [5.7, ['qwen3-1.7b', 'smollm2-360m']],
  [3.8, ['smollm2-360m']],
])('a computer with %d GB is offered %j', (gigabytes, expected) => {
  expect(ids(choose(undefined, gigabytes))).toEqual(expected)
})

test('a model asked for by name is the only one, whatever the memory', () => {
  expect(ids(choose('qwen3-4b'))).toEqual(['qwen3-4b'])
})

test('a file of one’s own is used where it lies, and nothing is fetched', () => {
  const path = join(temporaryFolder(), 'Åsas modell.gguf')
  writeFileSync(path, '')
  expect(choose(relative('.', path))).toMatchObject({ entries: [], ownFile: { path } })
})

test('"none" means no chat model', () => {
  expect(choose('none')).toEqual({ entries: [], ownFile: null })
})

test.each(['qwen', '', 'tests', 'package.json/model.gguf'])('the name "%s" is answered with the choices', (asked) => {
  expect(() => choose(asked)).toThrow(/no model or file called .* qwen3-4b, .* or none/)
})
