// Tries each phrasing through the whole core, with no chat model. Usage: npm run bench:tasks -- [FILE] [--misses]
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { exchange } from '../../src/main/hosts/cli/chat.ts'
import { modelSource } from '../../src/main/hosts/environment.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { DATABASE_FILE, openStore } from '../../src/main/storage/store.ts'
import type { Shelf } from '../../src/main/storage/things.ts'
import { KINDS, type Kind } from '../../src/shared/things.ts'
import { LANGUAGES, TOOLS } from '../../src/shared/vocabulary.ts'
import { NOW, openCore, temporaryFolder } from '../core.ts'
import { report, share } from '../quality/table.ts'
import { thingsFor } from './things.ts'

const parts = z.array(z.string()).default([])
const phrasing = z.object({
  language: z.enum(LANGUAGES),
  tool: z.enum(TOOLS),
  verb: z.enum(['add', 'read', 'change', 'remove']),
  text: z.string(),
  stored: parts,
  says: parts,
  gone: z.string().optional(),
  when: z.string().optional(),
})

const { positionals, values } = parseArgs({ allowPositionals: true, options: { misses: { type: 'boolean' } } })
const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat: 'none' })

/** She says it once, and then yes to any proposal. Any other question counts as a miss. */
async function attempt(row: z.infer<typeof phrasing>) {
  using data = temporaryFolder()
  const store = openStore(join(data.path, DATABASE_FILE), { vectorModel: models.embedder.id, now: () => NOW })
  const records = () =>
    KINDS.flatMap((kind) => store.things[kind].all().map((thing) => `${kind} ${JSON.stringify(thing).toLowerCase()}`))
  for (const kind of KINDS)
    for (const fields of thingsFor(row.language)[kind] ?? []) (store.things[kind] as Shelf<Kind>).put(fields)
  const before = records()

  const app = openCore(data.path, models, row.language)
  const first = await exchange(app, row.text)
  const [question] = first.pending
  const isProposed =
    question?.status === 'awaiting-confirmation' &&
    first.toolCalls.some(({ status }) => status === 'awaiting-confirmation')
  if (isProposed) await exchange(app, row.language === 'sv' ? 'ja' : 'yes')
  app.close()
  const after = records()
  store.close()

  const written = after.filter((record) => !before.includes(record)).join(' ')
  const lost = before.filter((record) => !after.includes(record))
  const has = (text: string) => (part: string) =>
    text.toLowerCase().replaceAll(/\s/g, '').includes(part.toLowerCase().replaceAll(/\s/g, ''))
  const isTimeRight = row.when?.split('T').every(has(written)) ?? true
  const isRight = {
    add: written !== '' && row.stored.every(has(written)) && isTimeRight && lost.length === 0,
    change: written !== '' && row.stored.every(has(written)) && lost.length === 1,
    remove: written === '' && lost.length === 1 && has(lost.join(''))(row.gone ?? ''),
    read: written === '' && lost.length === 0 && row.says.every(has(first.reply)),
  }[row.verb]
  if (!isRight && values.misses)
    console.log(`${row.tool}.${row.verb}: ${row.text}\n    → ${first.reply.replaceAll('\n', ' / ').slice(0, 220)}`)
  return { ...row, isRight, isTimeRight }
}

const lines = readFileSync(positionals[0] ?? 'bench/tasks/phrasings.jsonl', 'utf8')
  .trim()
  .split('\n')
const rows: Awaited<ReturnType<typeof attempt>>[] = []
for (const line of lines) rows.push(await attempt(phrasing.parse(JSON.parse(line))))
models.close()

for (const key of ['language', 'verb', 'tool'] as const) {
  for (const [name, group] of Map.groupBy(rows, (row) => row[key]))
    report(
      name,
      group.length,
      share(group, ({ isRight }) => isRight),
      null,
    )
}
const timed = rows.filter(({ when }) => when)
report(
  'stored for exactly the right time',
  timed.length,
  share(timed, ({ isTimeRight }) => isTimeRight),
  null,
)
report(
  'all',
  rows.length,
  share(rows, ({ isRight }) => isRight),
  null,
)
