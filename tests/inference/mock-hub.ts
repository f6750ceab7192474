import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { onTestFinished } from 'vitest'

export const CONTENT = Buffer.from(Array.from({ length: 1000 }, (_, index) => (index * 7) % 251))
export const FILE = { bytes: CONTENT.length, sha256: createHash('sha256').update(CONTENT).digest('hex') }

/** Ways for the hub to answer a request for the content from `start` on. */
export const answers = {
  whole: (response, start) => response.writeHead(start > 0 ? 206 : 200).end(CONTENT.subarray(start)),
  ignoringRange: (response) => response.end(CONTENT),
  status: (code) => (response) => response.writeHead(code).end(),
  hangUp: (response) => response.destroy(),
  stallAt: (end) => (response, start) => response.writeHead(start > 0 ? 206 : 200).write(CONTENT.subarray(start, end)),
}

/** A hub on loopback that gives each scripted answer in turn, and after them the content. */
export async function mockHub(...script) {
  const requests = []
  let latest
  const server = createServer(({ url, headers }, response) => {
    const start = Number(/\d+/.exec(headers.range ?? '0')[0])
    const answer = script[requests.length] ?? answers.whole
    requests.push({ url, start })
    answer((latest = response), start)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, requests, drop: () => latest.destroy() }
}
