import { createBirpc, type BirpcReturn } from 'birpc'

interface UtilityParentPort {
  postMessage: (message: unknown) => void
  on: (event: 'message', listener: (event: { data: unknown }) => void) => void
}

/** The child's end of the channel: offers `functions` to the process that started it. */
export function serveParent<Parent extends object = object>(functions: object): BirpcReturn<Parent, object> {
  const { parentPort } = process as { parentPort?: UtilityParentPort }
  if (parentPort) {
    return createBirpc<Parent, object>(functions, {
      post: (message) => parentPort.postMessage(message),
      on: (listener) => parentPort.on('message', ({ data }) => listener(data)),
    })
  }

  // Electron ends its utility processes itself. Node would leave this one behind, and a plain exit can wait on native work.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
  // Ctrl+C reaches the whole process group, and the parent decides when its children end.
  process.on('SIGINT', () => undefined)
  return createBirpc<Parent, object>(functions, {
    post: (message) => process.send?.(message),
    on: (listener) => process.on('message', listener),
  })
}
