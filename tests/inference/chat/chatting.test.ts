import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { catalogue } from '../../../src/main/inference/catalogue.ts'
import { createChatting } from '../../../src/main/inference/chat/chatting.ts'
import { forkUnderNode } from '../../../src/main/inference/fork.ts'
import { openLibrary } from '../../../src/main/inference/library.ts'
import { temporaryFolder } from '../../support/folders.ts'
import { TEST_MODEL } from '../../support/launch.ts'
import { CHAT_FOLDER, CHAT_PATH } from '../real-models.ts'
import { quietly } from '../small-catalogue.ts'

const offered = [{ ...catalogue.chat.find(({ id }) => id === TEST_MODEL), offeredFromGigabytes: 0 }]
/** On Linux this is a drive of its own, as a stick is. */
const OTHER_DRIVE = '/dev/shm'

/** Returns a function that starts Linden on one computer, where the test model is the usual one. */
function computer() {
  const folder = temporaryFolder()
  symlinkSync(CHAT_FOLDER, join(folder, TEST_MODEL), 'junction')
  const library = openLibrary({ folder, hub: null })
  return (asked) => {
    const chatting = createChatting(offered, { spawn: forkUnderNode, library, cache: folder, asked, onChange() {} })
    onTestFinished(() => chatting.current()?.process.close())
    return chatting
  }
}

function modelIn(folder = temporaryFolder()) {
  const path = join(folder, 'Åsas 模型.gguf')
  copyFileSync(CHAT_PATH, path)
  return path
}

test('a chosen file chats at once and at the next launch, gives way to --model, and is missed if it goes', async () => {
  const launch = computer()
  const path = modelIn()
  const first = launch()
  await first.choose(path, quietly)
  expect(first.view()).toMatchObject({ chatting: 'Åsas 模型.gguf', chosen: { isGone: false } })
  expect(launch().view().chatting).toBe('Åsas 模型.gguf')
  expect(launch(TEST_MODEL).view()).toEqual({ chatting: TEST_MODEL, chosen: null, fixedBy: 'commandLine' })

  rmSync(path)
  const fallenBack = { chatting: TEST_MODEL, chosen: { name: 'Åsas 模型.gguf', isGone: true } }
  expect(launch().view()).toMatchObject(fallenBack)
  await expect(first.model().measure(['Hello'])).rejects.toThrow()
  expect(first.view()).toMatchObject(fallenBack)

  await first.choose(null, quietly)
  expect(launch().view()).toMatchObject({ chatting: TEST_MODEL, chosen: null })
})

test.runIf(existsSync(OTHER_DRIVE))('a file chosen on a stick still chats when the stick has left', async () => {
  const stick = mkdtempSync(join(OTHER_DRIVE, 'linden-test-'))
  onTestFinished(() => rmSync(stick, { recursive: true, force: true }))
  const launch = computer()
  await launch().choose(modelIn(stick), quietly)
  rmSync(stick, { recursive: true })
  expect(launch().view()).toMatchObject({ chatting: 'Åsas 模型.gguf', chosen: { isGone: false } })
})

function withoutTemplate(path) {
  const bytes = readFileSync(path)
  bytes.write('x', bytes.indexOf('chat_template'))
  writeFileSync(path, bytes)
}

test.for([
  ['a letter', (path) => writeFileSync(path, 'Dear Margaret'), /is not a GGUF file/],
  ['a model that does not chat', withoutTemplate, /not one that chats/],
  ['half a model', (path) => truncateSync(path, 50e6), /would not start/],
  ['a file that is not there', rmSync, /no file called/],
])('%s is refused with the cause, and the usual model chats on', async ([, spoil, cause]) => {
  const chatting = computer()()
  const before = chatting.model()
  const path = modelIn()
  spoil(path)
  await expect(chatting.choose(path, quietly)).rejects.toThrow(cause)
  expect(chatting.model()).toBe(before)
  expect(chatting.view().chosen).toBeNull()
})
