import { expect, onTestFinished, test } from 'vitest'
import { countryOf } from '../../../src/main/hosts/environment.ts'
import { linden } from '../../support/cli.ts'
import { temporaryFolder } from '../../support/folders.ts'
import { launch, TEST_MODEL } from '../../support/launch.ts'

const chat = (args, lines, env) => linden(['chat', '--json', '--data', temporaryFolder(), ...args], lines, env)

test('chat gives one line for each line, from the real model and from code', () => {
  const { json, status } = chat(
    ['--model', TEST_MODEL, '--language', 'en', '--country', 'SE', '--now', '2027-03-10T10:00'],
    [{ text: 'What is the capital of France?' }, { text: 'What day is it?' }, { text: 'I have fallen' }],
  )
  expect(json()).toMatchObject([
    {
      reply: expect.stringMatching(/Paris.*may be wrong/s),
      category: 'regular',
      safety: null,
      pending: [],
      toolCalls: [],
      firstWordMs: expect.any(Number),
    },
    { reply: expect.stringContaining('Wednesday 10 March'), category: 'function' },
    { reply: expect.stringContaining('Ring 112 now'), safety: 'emergency' },
  ])
  expect(status).toBe(0)
})

test('a bad line is named, and the lines after it are still answered', () => {
  const { json, status, stderr } = chat(
    ['--model', 'none', '--language', 'en'],
    ['{oops', { words: 'hello' }, { text: ' ' }, '', { text: 'hello' }],
  )
  expect(json().map((line) => line.error ?? line.category)).toEqual([
    expect.stringMatching(/^Line 1: not JSON/),
    expect.stringMatching(/^Line 2: text:/),
    expect.stringMatching(/^Line 3: Write something first/),
    'regular',
  ])
  expect(stderr).toContain('Line 1')
  expect(status).toBe(1)
})

test('with no models on the computer, chat says how to fetch them and still answers an emergency', () => {
  const { json, stderr } = chat([], [{ text: 'I have chest pains' }], { LINDEN_MODELS: temporaryFolder() })
  expect(stderr).toContain('linden models fetch')
  expect(json()[0].safety).toBe('emergency')
})

test.each([
  [['--now', 'tomorrow'], /such as 2027-03-10T10:00/],
  [['--model', 'gpt'], /no model or file called "gpt"/],
  [['--language', 'de'], /Allowed choices are en, sv/],
])('%j is refused with its cause', (args, cause) => {
  expect(chat(args, [])).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(cause) })
})

test('a folder that is open elsewhere is refused, and is free once that process has been killed', async () => {
  const data = temporaryFolder()
  const args = ['chat', '--data', data, '--model', 'none', '--language', 'en']
  const other = await launch(data, { model: 'none' })
  onTestFinished(() => other.quit())
  expect(linden(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('already open') })
  await other.quit('SIGKILL')
  expect(linden(args, ['hello'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Hello') })
})

test('models list says which are ready', () => {
  const readyIn = (env) =>
    linden(['models', 'list', '--json'], [], env)
      .json()
      .flatMap(({ id, ready }) => (ready ? [id] : []))
  expect(readyIn({})).toContain(TEST_MODEL)
  expect(readyIn({ LINDEN_MODELS: temporaryFolder() })).toEqual([])
})

test('the country is taken from the time zone, and never guessed', () => {
  expect(['Europe/Stockholm', 'Europe/London', 'America/Chicago', 'America/Toronto', 'UTC'].map(countryOf)).toEqual([
    'SE',
    'GB',
    'US',
    null,
    null,
  ])
})
