import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { z } from 'zod'
import { transcriptSchema } from '../../src/main/exchange/transcript.ts'
import type { Models } from '../../src/main/inference/models.ts'
import { stemsOf } from '../../src/main/language/cues.ts'
import { wordsOf } from '../../src/main/language/text.ts'
import { openCore, temporaryFolder } from '../core.ts'
import { mean, report, share } from './table.ts'

const TOP = 10
/** The ranking's weights were chosen on this many conversations. */
const TUNED_ON = 2
const asked = z.object({ questions: z.array(z.object({ question: z.string(), evidence: z.array(z.string()) })) })

/** Recall at ten on LoCoMo, through import and search, beside BM25 alone. */
export async function measureSearch(folder: string, models: Models): Promise<void> {
  const lines = readFileSync(join(folder, 'memory-locomo.jsonl'), 'utf8').trim().split('\n')
  const rows = []
  for (const [index, line] of lines.entries()) {
    const transcript = transcriptSchema.parse(JSON.parse(line))
    using data = temporaryFolder()
    using app = openCore(data.path, models, 'en')
    await app.import([transcript])
    const plain = new Sqlite(':memory:').exec(
      "CREATE VIRTUAL TABLE said USING fts5 (id UNINDEXED, text, tokenize = 'porter')",
    )
    for (const { id, speaker, content } of transcript.messages)
      plain.prepare('INSERT INTO said VALUES (?, ?)').run(id, `${speaker ?? ''}: ${content}`)
    const bm25 = plain.prepare(`SELECT id FROM said WHERE said MATCH ? ORDER BY rank LIMIT ${TOP}`).pluck()

    for (const { question, evidence } of asked
      .parse(JSON.parse(line))
      .questions.filter((one) => one.evidence.length > 0)) {
      const found = (await app.search(question, TOP)).messages.map(({ message }) => message.metadata.sourceId)
      const words = wordsOf(question).filter((word) => stemsOf(word, 'en').length > 0)
      const trivial = bm25.all(words.map((word) => `"${word}"`).join(' OR '))
      const recallOf = (ids: unknown[]) => share(evidence, (id) => ids.includes(id))
      rows.push({ isTunedOn: index < TUNED_ON, linden: recallOf(found), trivial: recallOf(trivial) })
    }
  }
  for (const [isTunedOn, group] of Map.groupBy(rows, (row) => row.isTunedOn)) {
    const name = `LoCoMo recall@10, ${isTunedOn ? 'tuned on' : 'not tuned on'}`
    report(
      name,
      group.length,
      mean(group.map(({ linden }) => linden)),
      mean(group.map(({ trivial }) => trivial)),
      'BM25',
    )
  }
}
