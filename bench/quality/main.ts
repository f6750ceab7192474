// Usage: npm run bench:quality -- DIR [--only requests|beats|search|summaries] [--model ID] [--misses]
import { parseArgs } from 'node:util'
import { modelSource } from '../../src/main/hosts/environment.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { measureBeats } from './beats.ts'
import { measureRequests } from './requests.ts'
import { measureSearch } from './search.ts'
import { measureSummaries } from './summaries.ts'

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string' },
    model: { type: 'string', default: 'none' },
    misses: { type: 'boolean', default: false },
  },
})
const [folder] = positionals
if (!folder) throw new Error('Name the folder of public data: npm run bench:quality -- DIR')

const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat: values.model })
try {
  await models.fetch()
  console.log(`${'Measure, on rows not fitted on'.padEnd(58)}  Rows  Linden  Trivial baseline`)
  const measures = {
    requests: () => measureRequests(folder, models.embedder, values.misses),
    beats: () => measureBeats(folder, models.embedder),
    search: () => measureSearch(folder, models),
    summaries: () => measureSummaries(folder, models, values.misses),
  }
  for (const [name, measure] of Object.entries(measures)) if ((values.only ?? name) === name) await measure()
} finally {
  models.close()
}
