import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import sirv from 'sirv'
import { WebSocketServer, type WebSocket } from 'ws'
import { z } from 'zod'
import type { SocketMessage } from '../../../shared/bridge.ts'
import type { App } from '../../app.ts'
import { frontPage, PAGE_HEADERS, rendererFolder } from '../pages.ts'
import { admittedPath } from './admission.ts'

/** Room for the longest message that the core takes, so that it is the core that refuses a longer one. */
const MAX_PAYLOAD_BYTES = 16 * 2 ** 20

const request = z.object({ id: z.number(), name: z.unknown(), input: z.unknown() })

/** Serves the window to a browser on this computer, at an address that only this launch knows. */
export async function serveBrowser(app: App): Promise<{ address: string; close: () => void }> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const own = { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, secret: randomBytes(24).toString('hex') }
  const files = sirv(rendererFolder(), { dev: true })
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_PAYLOAD_BYTES })

  server.on('request', (incoming, response) => {
    const path = admittedPath(incoming, own)
    if (path === null) return void response.writeHead(403).end()
    response.setHeaders(new Map(Object.entries(PAGE_HEADERS)))
    if (path === '/') return void response.setHeader('content-type', 'text/html').end(frontPage(app.state().settings))
    // No page needs a range, and sirv throws on one that ends before it starts.
    delete incoming.headers.range
    files(Object.assign(incoming, { url: path }), response)
  })
  server.on('upgrade', (incoming, socket, head) => {
    socket.on('error', () => socket.destroy())
    if (admittedPath(incoming, own) === '/socket')
      sockets.handleUpgrade(incoming, socket, head, (client) => {
        attend(client, app)
        client.on('close', () => sockets.clients.size === 0 && app.run('screen.left', {}))
      })
    else socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n')
  })

  return {
    address: `http://${own.host}/${own.secret}/`,
    close(): void {
      for (const client of sockets.clients) client.terminate()
      server.close().closeAllConnections()
    },
  }
}

function attend(client: WebSocket, app: App): void {
  const send = (message: SocketMessage) => client.send(JSON.stringify(message))
  client.on(
    'close',
    app.subscribe((update) => send({ update })),
  )
  client.on('error', () => client.terminate())
  client.on('message', (data: Buffer) => {
    try {
      const { id, name, input } = request.parse(JSON.parse(data.toString()))
      send({ id, result: app.run(name, input) })
    } catch {
      client.terminate()
    }
  })
}
