import { execFileSync } from 'node:child_process'
import type { Recorder } from '../scale.ts'
import type { Window } from '../window.ts'

const MEGABYTE = 1e6

const PROBE = `process.on('SIGUSR2', () => {
  gc()
  const threads = process.report.getReport().workers.map(({ javascriptHeap }) => javascriptHeap.usedMemory)
  console.log(JSON.stringify([process.memoryUsage().heapUsed, threads[0] ?? 0]))
})`

/** Node's options that make the core print its heap, and its search thread's, when it is signalled. */
export const HEAP_PROBE = ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(PROBE)}`]

export async function weigh({ page, host, nextLine }: Window, record: Recorder): Promise<void> {
  const line = nextLine()
  host.kill('SIGUSR2')
  const [core, search] = JSON.parse(await line) as [number, number]
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  record('Heap, MB: core', core / MEGABYTE)
  record('Heap, MB: renderer', (await session.send('Runtime.getHeapUsage')).usedSize / MEGABYTE)
  record('Heap, MB: search thread, not collected', search / MEGABYTE)

  const browser = await page.context().browser()?.newBrowserCDPSession()
  const { processInfo = [] } = (await browser?.send('SystemInfo.getProcessInfo')) ?? {}
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id)
  record('Resident, MB: core', largestResident('-p', String(host.pid)))
  record('Resident, MB: renderer', largestResident('-p', renderers.join()))
  record('Resident, MB: embedding model', largestResident('--ppid', String(host.pid)))
}

function largestResident(...selection: string[]): number {
  const kibibytes = execFileSync('ps', ['-o', 'rss=', ...selection], { encoding: 'utf8' }).split('\n')
  return (Math.max(...kibibytes.map(Number)) * 1024) / MEGABYTE
}
