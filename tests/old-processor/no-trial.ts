// On Linux, node-llama-cpp tries its binary in a child before it loads it. QEMU 7.2 misaligns the stack of a signal
// handler, so any Node that it runs crashes when a child ends. The binary is loaded untried here, as it is on Windows.
import { registerHooks } from 'node:module'

registerHooks({
  load: (url, context, next) =>
    url.endsWith('/testBindingBinary.js')
      ? { format: 'module', source: 'export const testBindingBinary = async () => true', shortCircuit: true }
      : next(url, context),
})
