import { once } from 'node:events'
import { get } from 'node:http'
import { Server } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { serveBrowser } from '../../../src/main/hosts/browser/server.ts'

async function setUp() {
  const listeners = new Set()
  const app = {
    run: vi.fn(() => ({ ok: true })),
    state: () => ({ settings: { theme: 'dark' } }),
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
  const { address, close } = await serveBrowser(app)
  onTestFinished(close)
  const { hostname, port, pathname: home } = new URL(address)

  async function request(path, headers = {}) {
    const [response] = await once(get({ hostname, port, path, headers }), 'response')
    return { status: response.statusCode, headers: response.headers, body: (await response.toArray()).join('') }
  }
  async function connect(path = `${home}socket`, headers = {}) {
    const socket = new WebSocket(`ws://${hostname}:${port}${path}`, { headers })
    await once(socket, 'open')
    return socket
  }
  const script = /src="\.\/(.+\.js)"/.exec((await request(home)).body)[1]
  return { app, listeners, home, port, script, request, connect }
}

async function ask(socket, message) {
  socket.send(JSON.stringify(message))
  return JSON.parse((await once(socket, 'message'))[0])
}

test('the printed address gives the page and its script, under the content policy', async () => {
  const { home, port, script, request } = await setUp()
  const page = await request(home)
  expect(page.body).toContain('<title>Linden</title>')
  expect(page.body).toContain('<html data-theme="dark"')
  expect(page.headers['content-security-policy']).toContain("default-src 'none'")
  expect(page.headers['referrer-policy']).toBe('no-referrer')
  expect(await request(home + script, { origin: `http://127.0.0.1:${port}` })).toMatchObject({ status: 200 })
})

test('the socket carries a command in, and its result and the updates out, until the tab is closed', async () => {
  const { app, listeners, home, port, connect } = await setUp()
  const socket = await connect(`${home}socket`, { origin: `http://127.0.0.1:${port}` })
  const result = await ask(socket, { id: 7, name: 'draft.save', input: { text: 'Hej då' } })
  expect(result).toEqual({ id: 7, result: { ok: true } })
  expect(app.run.mock.calls).toEqual([['draft.save', { text: 'Hej då' }]])

  for (const listener of listeners) listener({ revision: 1, patches: [] })
  expect(JSON.parse((await once(socket, 'message'))[0])).toEqual({ update: { revision: 1, patches: [] } })

  socket.close()
  await expect.poll(() => listeners.size, { timeout: 20_000 }).toBe(0)
})

test.each([
  ['no secret', () => ['/']],
  ['a wrong secret', ({ home }) => [`${home.slice(0, -2)}x/`]],
  ['half the secret', ({ home }) => [`${home.slice(0, 24)}/`]],
  ['a foreign Host', ({ home, port }) => [home, { host: `elsewhere.example:${port}` }]],
  ['a foreign Origin', ({ home }) => [home, { origin: 'https://elsewhere.example' }]],
  ['the Origin of another port', ({ home }) => [home, { origin: 'http://127.0.0.1:1' }]],
  ['a hidden Origin', ({ home }) => [home, { origin: 'null' }]],
])('with %s, the page, its script and the socket are all refused', async (_, vary) => {
  const host = await setUp()
  const [base, headers] = vary(host)
  expect(await host.request(base, headers)).toMatchObject({ status: 403, body: '' })
  expect(await host.request(base + host.script, headers)).toMatchObject({ status: 403, body: '' })
  await expect(host.connect(`${base}socket`, headers)).rejects.toThrow('403')
  expect(host.listeners.size).toBe(0)
})

test('each launch listens on loopback only, with a secret of its own', async () => {
  const listen = vi.spyOn(Server.prototype, 'listen')
  onTestFinished(() => listen.mockRestore())
  const [first, second] = [await setUp(), await setUp()]
  expect(listen.mock.contexts.map((server) => server.address().address)).toEqual(['127.0.0.1', '127.0.0.1'])
  expect(first.home).not.toBe(second.home)
})

test.each(['../main/cli.js', '%2e%2e/main/cli.js', '..%2fmain%2fcli.js', '%00', '%'])(
  'the path %s gives no file',
  async (path) => {
    const { home, request } = await setUp()
    expect((await request(home + path)).status).toBe(404)
  },
)

test('a range that makes no sense does not end the host', async () => {
  const { home, request } = await setUp()
  expect((await request(home, { range: 'bytes=9-1' })).body).toContain('<title>Linden</title>')
})

test.each([
  ['no JSON', '{'],
  ['null', 'null'],
  ['no id', '{"name":"reply.stop","input":{}}'],
  ['broken UTF-8', Buffer.from([0xff, 0xfe])],
  ['too much', Buffer.alloc(17 * 2 ** 20, ' ')],
])('a socket message with %s ends that socket alone', async (_, message) => {
  const { app, connect } = await setUp()
  const [broken, other] = [await connect(), await connect()]
  broken.on('error', () => {}).send(message, { binary: false })
  await new Promise((resolve) => broken.on('close', resolve))
  expect(app.run).not.toHaveBeenCalled()
  expect(await ask(other, { id: 1, name: 'reply.stop', input: {} })).toEqual({ id: 1, result: { ok: true } })
})
