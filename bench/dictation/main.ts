// Word error rate, and the delay after Done, with synthetic speech as the real page's microphone.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { distance } from 'fastest-levenshtein'
import { wordsOf } from '../../src/main/language/text.ts'
import { microphoneFrom, record } from '../../tests/support/recording.ts'
import { temporaryFolder } from '../core.ts'
import { percentile } from '../quality/table.ts'
import { openWindow } from '../window.ts'

const SENTENCES_A_TAKE = 3
const PAUSE_SECONDS = 5
const SECONDS_TO_PRESS = 0.5

const [voice] = process.argv.slice(2)
if (!voice) throw new Error('Name a Piper voice file, and have piper on the PATH.')

/** Each distinct word stands as one character, so that the edit distance counts words. */
function wordErrors(said: string[], written: string[]): number {
  const all = [...said, ...written]
  const spelt = (words: string[]) => String.fromCharCode(...words.map((word) => all.indexOf(word)))
  return distance(spelt(said), spelt(written))
}

using folder = temporaryFolder()
const sentences = readFileSync(join(import.meta.dirname, 'sentences.txt'), 'utf8')
  .trim()
  .split('\n')
const fileOf = (index: number) => join(folder.path, `${index}.wav`)
sentences.forEach((input, index) => execFileSync('piper', ['-m', voice, '-f', fileOf(index)], { input }))

const microphone = join(folder.path, 'microphone.wav')
await using window = await openWindow(join(folder.path, 'data'), ['--model', 'none'], [], microphoneFrom(microphone))
await window.page.context().grantPermissions(['microphone'])
const press = (name: string) => window.page.getByRole('button', { name, exact: true }).click()
const delays: number[] = []
let words = 0
let errors = 0

for (let first = 0; first < sentences.length; first += SENTENCES_A_TAKE) {
  const take = sentences.slice(first, first + SENTENCES_A_TAKE)
  const parts = take.flatMap((_, index) => [index === 0 ? 1 : PAUSE_SECONDS, fileOf(first + index)])
  const seconds = record(microphone, fileOf(0), parts)
  await window.box.fill('')
  await press('Speak')
  await window.page.getByRole('meter').waitFor()
  await sleep((seconds + SECONDS_TO_PRESS) * 1000)
  delays.push(await window.time(() => press('Done'), `document.body.textContent.includes('Check the words')`))

  const written = await window.box.inputValue()
  const said = wordsOf(take.join(' '))
  words += said.length
  errors += wordErrors(said, wordsOf(written))
  console.log(written)
  await sleep(1000)
}

console.log(`Word error rate: ${errors} of ${words}, ${((100 * errors) / words).toFixed(1)}%`)
console.log(
  `Done to the last word: median ${percentile(delays, 0.5).toFixed(0)} ms, worst ${Math.max(...delays).toFixed(0)} ms`,
)
