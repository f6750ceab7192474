import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readerFor } from '../../src/main/exchange/readers.ts'
import { linden } from '../support/cli.ts'
import { temporaryFolder } from '../support/folders.ts'
import { zipOf } from '../support/zip.ts'

const node = (parent, role, parts, more = {}) => ({
  parent,
  message: { author: { role }, create_time: null, content: { content_type: 'text', parts }, ...more },
})
const spoken = [{ content_type: 'image_asset_pointer' }, { content_type: 'audio_transcription', text: 'Tack, då så' }]
const ROSES = {
  id: 'roses',
  create_time: 1_700_000_000.25,
  current_node: 'thanks',
  mapping: {
    root: { parent: null, message: null },
    system: node('root', 'system', ['Be brief']),
    hidden: node('system', 'user', ['About me'], { metadata: { is_visually_hidden_from_conversation: true } }),
    ask: node('hidden', 'user', ['When do I prune roses?']),
    dropped: node('ask', 'assistant', ['Never']),
    search: node('ask', 'assistant', ['roses'], { recipient: 'web' }),
    thought: node('search', 'assistant', [], { content: { content_type: 'thoughts' } }),
    answer: node('thought', 'assistant', [
      'In \uE200entity\uE202["month","March",0]\uE201.\uE200cite\uE202turn0\uE201',
    ]),
    thanks: node('answer', 'user', [], {
      create_time: 1_700_000_060,
      content: { content_type: 'multimodal_text', parts: spoken },
    }),
  },
}
const CAKE = { id: 'cake', mapping: { ask: node(null, 'user', ['A sponge cake, please']) } }
const SAID = ['When do I prune roses?', 'In March.', 'Tack, då så', 'A sponge cake, please']
const json = JSON.stringify([ROSES, CAKE])
const zip = zipOf({ 'user.json': '{}', 'conversations.json': json })

function saved(name, content) {
  const path = join(temporaryFolder(), name)
  writeFileSync(path, content)
  return path
}

async function saidIn(name, content) {
  const { stream } = await readerFor(name)(saved(name, content), 0)
  return (await Array.fromAsync(stream)).flatMap(({ messages }) => messages.flatMap(({ content }) => content || []))
}

test.each([
  ['bare JSON', 'conversations.json', `\uFEFF${json}\n`],
  ['JSON in a wrapper', 'a.json', JSON.stringify({ conversations: [ROSES, CAKE] })],
  ['JSON with no current message', 'a.json', JSON.stringify([{ ...ROSES, current_node: null }, CAKE])],
  ['a zip', 'a.zip', zip],
  [
    'a zip in parts',
    'a.ZIP',
    zipOf({ 'x/conversations-001.json': JSON.stringify([CAKE]), 'x/conversations-000.json': JSON.stringify([ROSES]) }),
  ],
  ['a zip within a zip', 'a.zip', zipOf({ 'Files_1.zip': 'pictures', 'Activity/Conversations_1.zip': zip })],
])('%s gives what she saw in ChatGPT, and nothing else', async (_kind, name, content) => {
  expect(await saidIn(name, content)).toEqual(SAID)
})

test.each([
  ['a.zip', 'the zip is cut short', zip.subarray(0, -30)],
  ['a.json', 'the file is cut short', json.slice(0, -30)],
  ['a.json', 'the file is cut short', json.slice(0, json.lastIndexOf('"]') + 2)],
  ['a.zip', 'the file is cut short', zipOf({ 'conversations.json': json.slice(0, -30) })],
  ['a.json', 'the JSON in it is damaged', json.replace('"cake"', 'cake')],
  ['a.zip', 'conversations.json in it is damaged', zipOf({ 'conversations.json': json }, { sum: 1 })],
  ['a.zip', 'its conversations are larger than 2 GB', zipOf({ 'conversations.json': json }, { size: 3e9 })],
  ['a.json', 'it is not UTF-8', Buffer.from(JSON.stringify([ROSES]).replaceAll(/[\uE200-\uE202]/g, ''), 'latin1')],
  ['a.zip', 'there is no conversations.json', zipOf({ 'holiday.jpg': 'sand' })],
])('%s is refused before anything is stored when %s', async (name, cause, content) => {
  await expect(readerFor(name)(saved(name, content), 0)).rejects.toThrow(`${name}: ${cause}`)
})

test('an inner zip has no name in the temporary folder while it is read, so a kill leaves nothing', async () => {
  const [path, folder] = [saved('a.zip', zipOf({ 'Conversations_1.zip': zip })), temporaryFolder()]
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, folder)
  onTestFinished(vi.unstubAllEnvs)
  const left = []
  for await (const { id } of (await readerFor(path)(path, 0)).stream) left.push([id, ...readdirSync(folder)])
  expect(left).toEqual([['roses'], ['cake']])
})

test('the command shows progress, and a second import adds nothing', () => {
  const command = ['import', saved('a.zip', zip), '--json', '--data', join(temporaryFolder(), 'data')]
  const first = linden(command)
  expect(first.stderr).toMatch(/Checking: 100%.*Importing: 100%/s)
  expect(first.json()[0].added).toMatchObject({ conversations: 2, messages: 4 })
  expect(linden(command).json()[0].added).toMatchObject({ conversations: 0, messages: 0 })
})
