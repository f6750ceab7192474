import { isFitted, readConversations, readDialogues, type LabelledConversation } from '../../models/fit/examples.ts'
import { analyse } from '../../src/main/conversation/files/analysis.ts'
import type { Embedder } from '../../src/main/inference/embedding/embedder.ts'
import { LANGUAGES } from '../../src/shared/vocabulary.ts'
import { mean, percentile, report, share } from './table.ts'

type Analysed = LabelledConversation & { found: Awaited<ReturnType<typeof analyse>> }

const startsOf = ({ found }: Analysed) => found.slice(1).map(({ startIndex }) => startIndex)

/** How often two messages k apart are wrongly put together or apart, with k half the mean length of a true segment. */
function pk({ messages, boundaries }: LabelledConversation, starts: number[]): number {
  const k = Math.max(2, Math.round(messages.length / (boundaries.length + 1) / 2))
  const parts = (list: number[], from: number) => list.some((start) => from < start && start <= from + k)
  return share(
    [...messages.keys()].slice(0, Math.max(1, messages.length - k)),
    (from) => parts(boundaries, from) !== parts(starts, from),
  )
}

function reportEveryday(name: string, rows: Analysed[]): void {
  const hers = rows.flatMap((row) =>
    row.messages.flatMap(({ role }, index) =>
      index > 0 && role === 'user' ? [{ is: row.boundaries.includes(index), said: startsOf(row).includes(index) }] : [],
    ),
  )
  const hits = hers.filter(({ is, said }) => is && said).length
  const [truths, claims] = [rows.flatMap((row) => row.boundaries).length, rows.flatMap(startsOf).length]
  report(
    `${name}: her messages rightly a start or not`,
    hers.length,
    share(hers, ({ is, said }) => is === said),
    share(hers, ({ is }) => !is),
    'never',
  )
  report(
    `${name}: F1 of the starts`,
    truths,
    (2 * hits) / (truths + claims),
    (2 * truths) / (truths + hers.length),
    'always',
  )

  const messages = rows.flatMap(({ messages: all, beats = [], found }) =>
    all.map((_, index) =>
      [beats, found].map((list) => list.findLast(({ startIndex }) => startIndex <= index)?.category),
    ),
  )
  report(
    `${name}: messages in the right category`,
    messages.length,
    share(messages, ([is, said]) => is === said),
    share(messages, ([is]) => is === 'regular'),
    'regular',
  )

  const pairs = rows.flatMap(({ beats = [], boundaries, messages: all, found }) =>
    beats.map((is, index) => ({
      is,
      said: found.findLast(({ startIndex }) => startIndex < (boundaries[index] ?? all.length)),
    })),
  )
  report(
    `${name}: status right`,
    pairs.length,
    share(pairs, ({ is, said }) => is.beatStatus === said?.beatStatus),
    share(pairs, ({ is }) => is.beatStatus === 'tentative'),
    'tentative',
  )
  const isJoined = ({ said }: (typeof pairs)[number]) => typeof said?.resumes === 'number'
  const { resumed = [], fresh = [] } = Object.groupBy(pairs, ({ is }) => (is.resumes === null ? 'fresh' : 'resumed'))
  report(`${name}: resumed subjects joined to a card`, resumed.length, share(resumed, isJoined), 0, 'never')
  report(`${name}: new subjects left apart`, fresh.length, 1 - share(fresh, isJoined), 1, 'never')
}

export async function measureBeats(folder: string, embedder: Embedder): Promise<void> {
  const own = readConversations('bench/held-out')
  const heldOut = (name: string) => readDialogues(folder, name).filter((row, index) => !isFitted(row, index))
  const sets: [string, LabelledConversation[]][] = [
    ['everyday', readDialogues(folder, 'everyday')],
    ...LANGUAGES.map((language): [string, LabelledConversation[]] => [
      `held-out ${language}`,
      own.filter((row) => row.language === language),
    ]),
    ['held-out, as live', own],
    ['TIAGE', heldOut('tiage')],
    ['DialSeg711', readDialogues(folder, 'dialseg711')],
    ['SuperDialseg', heldOut('superdialseg')],
  ]

  const times: number[] = []
  for (const [name, conversations] of sets) {
    const rows: Analysed[] = []
    for (const row of conversations) {
      const options = {
        embedder,
        language: 'en',
        sensitivity: 'normal',
        isLive: name.endsWith('live'),
        onTime: (ms: number) => times.push(ms),
      } as const
      rows.push({ ...row, found: await analyse(row.messages, options) })
    }
    if (rows[0]?.beats) reportEveryday(name, rows)
    report(
      `${name}: Pk (lower is better)`,
      rows.length,
      mean(rows.map((row) => pk(row, startsOf(row)))),
      mean(rows.map((row) => pk(row, []))),
      'never',
    )
  }
  report('Understanding and beat update, ms a message, p50', times.length, percentile(times, 0.5), null)
  report('Understanding and beat update, ms a message, p95', times.length, percentile(times, 0.95), null)
}
