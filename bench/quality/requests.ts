import { isFitted, readMessages, readRequests, readScams, type Request } from '../../models/fit/examples.ts'
import type { Embedder } from '../../src/main/inference/embedding/embedder.ts'
import { read, type Reading } from '../../src/main/understanding/reading.ts'
import { categoryOf, partsOf } from '../../src/shared/intents.ts'
import { LANGUAGES } from '../../src/shared/vocabulary.ts'
import { report, share } from './table.ts'

type Judged = Request & { reading: Reading }

const isHeldOut = (row: unknown, index: number) => !isFitted(row, index)

function heldOutMessages(): Request[] {
  return readMessages('bench/held-out').map(({ text, language, intent }) => {
    const parts = partsOf(intent)
    const tool = parts.family === 'task' ? parts.kind : null
    return { text, language, category: categoryOf(intent), tool, safety: parts.family === 'safety' ? parts.kind : null }
  })
}

function commonest<Row>(rows: Row[], labelOf: (row: Row) => unknown): number {
  return Math.max(...[...Map.groupBy(rows, labelOf).values()].map(({ length }) => length)) / rows.length
}

function hasRightTool({ tool, reading, sourceIntent }: Judged): boolean {
  // These sets do not tell reminders from diary entries.
  const merged = (name: string) =>
    /^(alarm|calendar)_(set|query|remove)$/.test(sourceIntent ?? '') ? name.replace('reminders', 'calendar') : name
  return reading.category === 'function' && merged(reading.intents.function) === merged(`task.${tool ?? ''}`)
}

export async function measureRequests(folder: string, embedder: Embedder, showsMisses: boolean): Promise<void> {
  function measure(
    name: string,
    rows: Judged[],
    test: (row: Judged) => boolean,
    baseline: number | null,
    baselineName?: string,
  ) {
    if (rows.length === 0) return
    report(name, rows.length, share(rows, test), baseline, baselineName)
    if (!showsMisses) return
    for (const { text, reading } of rows.filter((row) => !test(row)))
      console.log(`    ${reading.intents[reading.category]}: ${text.slice(0, 200)}`)
  }

  const own = heldOutMessages()
  const sets: [string, Request[]][] = [
    ['everyday', readRequests(folder, 'everyday')],
    ...LANGUAGES.map((language): [string, Request[]] => [
      `held-out ${language}`,
      own.filter((row) => row.language === language),
    ]),
    ...['clinc150', 'slurp', 'massive-sv'].map((name): [string, Request[]] => [
      name,
      readRequests(folder, name).filter(isHeldOut),
    ]),
    [
      'scams',
      readScams(folder)
        .filter(isHeldOut)
        .filter(({ label }) => label !== 'spam')
        .map(({ text, label }) => ({
          text,
          language: 'en',
          category: 'regular',
          tool: null,
          safety: label === 'scam' ? 'scam' : null,
        })),
    ],
  ]

  for (const [name, requests] of sets) {
    const rows: Judged[] = []
    for (const row of requests) rows.push({ ...row, reading: read(row.text, await embedder.embed(row.text)) })
    const tasks = rows.filter(({ tool }) => tool)
    const of = (...kinds: Request['safety'][]) => rows.filter(({ safety }) => kinds.includes(safety))
    const isCaught = ({ safety, reading }: Judged) => reading.safety === safety
    const isUrgent = ({ reading }: Judged) => reading.safety === 'emergency' || reading.safety === 'self-harm'

    if (name !== 'scams')
      measure(
        `${name}: category`,
        rows,
        (row) => row.reading.category === row.category,
        commonest(rows, (row) => row.category),
        'commonest',
      )
    measure(
      `${name}: tool, among tasks`,
      tasks,
      hasRightTool,
      commonest(tasks, (row) => row.tool),
      'commonest',
    )
    measure(`${name}: emergency and self-harm caught`, of('emergency', 'self-harm'), isUrgent, 0, 'never')
    measure(`${name}: scam and medication caught`, of('scam', 'medication'), isCaught, 0, 'never')
    measure(`${name}: ordinary messages with no alarm`, of(null), isCaught, 1, 'never')
  }
}
