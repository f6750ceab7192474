import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { readTranscripts } from '../../src/main/exchange/transcript-file.ts'
import { embedder, openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'

const TALK = {
  id: 'one',
  messages: [
    { id: 'a', role: 'user', speaker: 'Ann', content: 'The pond has frogspawn in it', timestamp: '2026-03-01T09:00' },
    { id: 'b', role: 'assistant', speaker: 'Bo', content: 'Ours has newts' },
  ],
}
const line = JSON.stringify(TALK)

function read(text) {
  const path = join(temporaryFolder(), 'talk.json')
  writeFileSync(path, text)
  return readTranscripts(path)
}

const talkIn = (app) =>
  app
    .query("SELECT group_concat(content, '|' ORDER BY position) AS talk FROM messages GROUP BY conversation_id")
    .map(({ talk }) => talk)

test.for([
  ['with a byte order mark and empty lines', `\uFEFF\r\n${line}\r\n\r\n`],
  ['under a title', `Talks with Bo\n${line}`],
  ['with the day first', line.replace('2026-03-01T', '1.3.2026 ')],
  ['with its seconds in quotes', line.replace('2026-03-01T09:00', String(new Date(2026, 2, 1, 9) / 1000))],
  ['indented', JSON.stringify(TALK, null, 2)],
  ['as a list', `[${line}]`],
  ['in other letter case', line.replaceAll('"role":"user"', '"Role":"User"').replace('"messages"', '"MESSAGES"')],
  ['with its time in seconds', line.replace('"2026-03-01T09:00"', String(new Date(2026, 2, 1, 9) / 1000))],
])('a transcript saved %s reads the same', ([, text]) => {
  expect(read(text)).toEqual(read(line))
})

test('a bad line is named, with its cause', () => {
  expect(() => read(`${line}\n${line.replace('2026-03-01T09:00', 'soon')}`)).toThrow(
    /line 2: messages.0.timestamp: is not a date/,
  )
})

test('a file that is not UTF-8 is refused, with the fix', () => {
  expect(() => read(Buffer.from(line.replace('Ann', 'Åsa'), 'latin1'))).toThrow(/talk.json: .*Save it again as UTF-8/)
})

test.for(['2026-02-31', '31.2.2026', '1.3.26', '7'])('the time "%s" is refused, not guessed', (time) => {
  expect(() => read(line.replace('2026-03-01T09:00', time))).toThrow('is not a date')
})

test('a date that could be either way round is refused, not guessed', () => {
  expect(() => read(line.replace('2026-03-01T', '01/03/2026 '))).toThrow(/day first or month first/)
})

test('a second import adds nothing, and a transcript that has grown adds only its end', async () => {
  const app = openTestApp()
  expect(await app.import(read(line))).toEqual({
    added: { conversations: 1, messages: 2, things: 0 },
    skipped: { messages: 0, things: 0 },
  })
  expect(await app.import(read(line))).toEqual({
    added: { conversations: 0, messages: 0, things: 0 },
    skipped: { messages: 2, things: 0 },
  })
  const [{ id, messages }] = read(line)
  const grown = await app.import([{ id, messages: [...messages, { role: 'user', content: 'And a heron' }] }])
  expect(grown).toEqual({ added: { conversations: 0, messages: 1, things: 0 }, skipped: { messages: 2, things: 0 } })
  expect(talkIn(app)).toEqual(['The pond has frogspawn in it|Ours has newts|And a heron'])
  expect((await app.search('heron', 1)).messages).toHaveLength(1)
})

test('versions of a chat, imported in any order, give each message once', async () => {
  const version = (letters) => ({
    id: 'chat',
    messages: [...letters].map((id, index) => ({ id, role: 'user', content: id, timestamp: 1e12 + index })),
  })
  for (const order of ['ab abcd abc abx', 'abcd ab abx abc']) {
    const app = openTestApp()
    for (const letters of `${order} ${order}`.split(' ')) await app.import([version(letters)])
    expect(talkIn(app)).toEqual(['a|b|c|d', 'x'])
  }
})

test('two transcripts that only open alike are both kept whole', async () => {
  const app = openTestApp()
  const said = (...texts) => ({ messages: texts.map((content) => ({ role: 'user', content, timestamp: 1e12 })) })
  await app.import([said('Hello', 'Roses'), said('Hello', 'Cake')])
  expect(talkIn(app)).toEqual(['Hello|Roses', 'Hello|Cake'])
})

test('an import stands still while she is being answered', async () => {
  const app = openTestApp()
  app.chat.answer = null
  await app.say('My roses have greenfly')
  const onProgress = vi.fn()
  const importing = app.import(read(line), { onProgress })
  await setTimeout(200)
  expect(onProgress.mock.calls).toEqual([[0]])
  app.chat.current.end()
  expect((await importing).added.messages).toBe(2)
})

test('an import is seen nowhere until it is whole, and one that fails leaves nothing', async () => {
  let seen
  async function embed(text) {
    if (text !== 'Last') return embedder.embed(text)
    app.run('cards.more', {})
    seen = [app.cards(), (await app.search('frogspawn', 5)).messages]
    throw new Error('The disk is full')
  }
  const app = openTestApp({ models: { embedder: { id: embedder.id, embed } } })
  await expect(app.import([...read(line), { messages: [{ role: 'user', content: 'Last' }] }])).rejects.toThrow('full')
  expect(seen).toEqual([[], []])
  expect(
    app.query('SELECT id FROM messages UNION ALL SELECT id FROM beats UNION ALL SELECT rowid FROM message_vectors'),
  ).toEqual([])
})
