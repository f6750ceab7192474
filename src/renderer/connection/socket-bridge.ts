import type { Bridge, SocketMessage, Update } from '../../shared/bridge.ts'
import type { Result } from '../../shared/commands.ts'

/** The bridge in a browser. The secret is in the page's address, so a relative one carries it. */
export function socketBridge(onClose: () => void): Bridge {
  const socket = new WebSocket(new URL('socket', location.href))
  const listeners = new Set<(update: Update) => void>()
  const waiting = new Map<number, (result: Result) => void>()
  const closed = new Promise<Result>((resolve) =>
    socket.addEventListener('close', () => resolve({ ok: false, refusal: 'closed' })),
  )
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve))
  let lastId = 0

  void closed.then(onClose)
  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    const message = JSON.parse(data) as SocketMessage
    if ('update' in message) return listeners.forEach((listener) => listener(message.update))
    waiting.get(message.id)?.(message.result)
    waiting.delete(message.id)
  })

  return {
    run(name, input) {
      const id = ++lastId
      void opened.then(() => socket.send(JSON.stringify({ id, name, input })))
      return Promise.race([closed, new Promise<Result>((resolve) => waiting.set(id, resolve))])
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}
