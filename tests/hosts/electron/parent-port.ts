// Makes a forked process look like a utility process: it has `parentPort`, whose messages are events, and no `send`.
const send = process.send.bind(process)
process.send = undefined
process.execArgv = []
process.parentPort = {
  postMessage: (message) => send(message),
  on: (name, listener) => process.on(name, (data) => listener({ data, ports: [] })),
}
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
