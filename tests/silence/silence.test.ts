import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { modelSource } from '../../src/main/hosts/environment.ts'
import { temporaryFolder } from '../support/folders.ts'

const MARKER = 'Quixwomb'
const PATIENCE_MS = 180_000

/** Runs a command where the only network is loopback. All that it has started ends with it. */
const isolated = (...command) =>
  spawnSync(
    'unshare',
    ['-rnpf', '--kill-child', '--mount-proc', 'sh', '-c', 'ip link set lo up && "$@"', 'sh', ...command],
    {
      encoding: 'utf8',
      timeout: PATIENCE_MS,
      killSignal: 'SIGKILL',
    },
  )

test(
  'with no network every feature works, none tries to reach out, and her words stay in her folders',
  { timeout: PATIENCE_MS },
  ({ skip }) => {
    const probe = isolated('strace', '-o', '/dev/null', 'true')
    skip(probe.status !== 0, `This needs Linux's unshare, ip and strace: ${probe.error?.message ?? probe.stderr}`)
    const root = temporaryFolder()
    const traces = join(root, 'traces')
    mkdirSync(traces)
    const { status, stderr } = isolated(process.execPath, 'tests/silence/every-feature.ts', root, MARKER)
    expect(status, stderr).toBe(0)

    const calls = readdirSync(traces).flatMap((name) => readFileSync(join(traces, name), 'utf8').split('\n'))
    const matching = (pattern) => calls.filter((call) => pattern.test(call))
    for (const seen of [/bind\(.*127\.0\.0\.1/, /chat\.js/, /embedding\.js/, /speech\.js/, /search\.js/])
      expect(matching(seen), `the trace has ${seen}`).not.toEqual([])
    expect(matching(/sa_family=AF_(?!UNIX|NETLINK)/).filter((call) => !/"(?:127\.0\.0\.1|::1)"/.test(call))).toEqual([])
    expect(matching(/htons\(53\)|"\/etc\/hosts"|systemd\/resolve/)).toEqual([])

    const written = matching(/O_WRONLY|O_RDWR|^\d+ +(?:creat|rename)/).map((call) => call.split('"').at(-2))
    const elsewhere = [...new Set(written)].filter(
      (path) => !path.startsWith(join(root, 'hers')) && !/^\/(?:dev|proc)\//.test(path),
    )
    expect(elsewhere.filter((path) => !path.startsWith(modelSource().folder))).toEqual([])
    for (const path of [join(root, 'printed'), ...elsewhere.filter((one) => existsSync(one))])
      expect(readFileSync(path, 'latin1').toLowerCase().includes(MARKER.toLowerCase()), path).toBe(false)
  },
)
