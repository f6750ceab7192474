import { join } from 'node:path'
import { z } from 'zod'
import { readJsonLines } from '../../models/fit/examples.ts'
import { subjectBeats } from '../../models/fit/subjects.ts'
import { utteranceOf } from '../../src/main/beats/utterance.ts'
import { analyseWithSummaries } from '../../src/main/conversation/files/analysis.ts'
import { modelLevels, modelOverview, type Summariser } from '../../src/main/conversation/idle/summarising.ts'
import type { ChatModel } from '../../src/main/inference/chat/chat-model.ts'
import type { Models } from '../../src/main/inference/models.ts'
import { stemsOf } from '../../src/main/language/cues.ts'
import { plain } from '../../src/main/language/text.ts'
import { instantLevels, languageIn, type BeatSource } from '../../src/main/summaries/beat-levels.ts'
import { instantOverview } from '../../src/main/summaries/conversation-levels.ts'
import { inventionsIn } from '../../src/main/summaries/faithful.ts'
import { isAkin } from '../../src/main/summaries/heads.ts'
import { extractedTitle } from '../../src/main/summaries/title.ts'
import { CATEGORIES, LANGUAGES } from '../../src/shared/vocabulary.ts'
import { rouge1 } from './rouge.ts'
import { mean, report, share } from './table.ts'

const MODEL_SAMPLE = 8

const messages = z.array(z.object({ role: z.enum(['user', 'assistant']), content: z.string() }))
const dialogue = z.object({ messages, summaries: z.array(z.string()), topics: z.array(z.string()) })
const beat = z.object({
  startIndex: z.number(),
  endIndex: z.number(),
  category: z.enum(CATEGORIES),
  facts: z.array(z.string()),
})
const everyday = z.object({ messages, language: z.enum(LANGUAGES), beats: z.array(beat) })

type Messages = z.infer<typeof messages>
type Dialogue = z.infer<typeof dialogue>
type Everyday = z.infer<typeof everyday>

const textOf = (said: Messages) => said.map(({ content }) => content).join(' ')
const scoreOf = (summary: string, references: string[]) => mean(references.map((one) => rouge1(summary, one)))
const holds = (text: string, fact: string) => plain(text).includes(plain(fact))

async function measureCards(rows: Everyday[], { embedder }: Models, showsMisses: boolean): Promise<void> {
  const facts: { fact: string; card: string; l1: string; firstHalf: string }[] = []
  const cards = []
  for (const { messages: said, language, beats } of rows) {
    const found = await analyseWithSummaries(said, { embedder, language, sensitivity: 'normal' }, null)
    const made = found.beats.map((one) => ({
      ...one,
      language,
      card: [one.title, ...one.keyPoints].join(' '),
      source: textOf(said.slice(one.startIndex, one.endIndex + 1)),
    }))
    cards.push(...made)
    for (const { startIndex, endIndex, facts: labelled } of beats) {
      const overlap = (one: (typeof made)[number]) =>
        Math.min(endIndex, one.endIndex) - Math.max(startIndex, one.startIndex)
      const { card, l1 } = made.reduce((best, one) => (overlap(one) > overlap(best) ? one : best))
      const whole = textOf(said.slice(startIndex, endIndex + 1))
      facts.push(...labelled.map((fact) => ({ fact, card, l1, firstHalf: whole.slice(0, whole.length / 2) })))
    }
  }
  if (showsMisses) for (const { fact, card } of facts) if (!holds(card, fact)) console.log(`  ${fact}: ${card}`)
  const kept = (part: 'card' | 'l1' | 'firstHalf') => share(facts, (row) => holds(row[part], row.fact))
  report('everyday: facts in the title or key points', facts.length, kept('card'), kept('firstHalf'), 'first half')
  report(
    'everyday: cards at most half their beat',
    cards.length,
    share(cards, ({ card, source }) => card.length <= source.length / 2),
    null,
  )
  report('everyday: facts in L1', facts.length, kept('l1'), kept('firstHalf'), 'first half')
  report(
    'everyday: length of L1, as a share',
    cards.length,
    mean(cards.map(({ l1, source }) => l1.length / source.length)),
    null,
  )
}

function measureTitles(): void {
  const beats = subjectBeats('bench/held-out')
  const named = share(beats, ({ utterances, stem }) =>
    stemsOf(extractedTitle(utterances), languageIn(utterances)).some((one) => isAkin(one, stem)),
  )
  report('held out: titles with the labelled subject', beats.length, named, null)
}

async function measureOverviews(rows: Dialogue[], { embedder }: Models): Promise<void> {
  const made = []
  for (const row of rows) {
    made.push({
      ...row,
      ...(await analyseWithSummaries(row.messages, { embedder, language: 'en', sensitivity: 'normal' }, null)),
    })
  }
  const opening = mean(rows.map((row) => scoreOf(textOf(row.messages.slice(0, 2)), row.summaries)))
  report(
    'DialogSum: ROUGE-1 of L3',
    rows.length,
    mean(made.map(({ l3, summaries }) => scoreOf(l3, summaries))),
    opening,
    'first two turns',
  )
  report('DialogSum: ROUGE-1 of L4', rows.length, mean(made.map(({ l4, topics }) => scoreOf(l4, topics))), null)
  const invented = made.filter(({ l3, l4, beats, messages: said }) =>
    [l3, l4, ...beats.flatMap(({ l1, l2 }) => [l1, l2])].some(
      (text) => inventionsIn(text, textOf(said), 'en').length > 0,
    ),
  )
  report(
    'DialogSum: taken for private, so with no L3',
    rows.length,
    share(made, ({ l3 }) => !l3),
    null,
  )
  report('DialogSum: rows with an invented number or name', rows.length, invented.length, null)
}

function sourceOf(said: Messages): BeatSource {
  const utterances = said.map((one, id) =>
    utteranceOf({ ...one, id, state: 'done', language: 'en', timestamp: 0, metadata: {} }, null),
  )
  return { category: 'regular', title: extractedTitle(utterances), utterances }
}

interface Trial {
  level: string
  model: string | null
  instant: string
  score: (text: string) => number
}

/** The model at every level, beside the instant form of the same rows. */
async function measureModel(
  chat: ChatModel,
  dialogues: Dialogue[],
  rows: Everyday[],
  showsText: boolean,
): Promise<void> {
  const summariser: Summariser = {
    chat: { ...chat, writesSummaries: true },
    signal: new AbortController().signal,
    report: console.error,
  }
  const trials: Trial[] = []
  function add(trial: Trial): void {
    trials.push(trial)
    if (showsText) console.log(`  ${trial.level}: ${trial.model ?? '(gave way)'} | ${trial.instant}`)
  }

  for (const { messages: said, summaries, topics } of dialogues.slice(0, MODEL_SAMPLE)) {
    const source = [sourceOf(said)]
    const [model, instant] = [await modelOverview(summariser, source), instantOverview(source)]
    add({
      level: 'L3, ROUGE-1',
      model: model.l3,
      instant: instant.l3,
      score: (text) => scoreOf(text, summaries),
    })
    add({ level: 'L4, ROUGE-1', model: model.l4, instant: instant.l4, score: (text) => scoreOf(text, topics) })
  }
  const chats = rows
    .filter(({ language }) => language === 'en')
    .flatMap((row) => row.beats.map((one) => ({ ...one, said: row.messages.slice(one.startIndex, one.endIndex + 1) })))
    .filter(({ category, facts }) => category === 'regular' && facts.length > 0)
  for (const { said, facts } of chats.slice(0, MODEL_SAMPLE)) {
    const source = sourceOf(said)
    const [model, instant] = [await modelLevels(summariser, source, true), { ...source, ...instantLevels(source) }]
    const score = (text: string) => share(facts, (fact) => holds(text, fact))
    for (const level of ['title', 'l1', 'l2'] as const)
      add({ level: `${level}, facts kept`, model: model[level], instant: instant[level], score })
  }

  for (const [level, tried] of Map.groupBy(trials, (trial) => trial.level)) {
    const before = mean(tried.map(({ instant, score }) => score(instant)))
    report(
      `Model ${level}`,
      tried.length,
      mean(tried.map(({ model, instant, score }) => score(model ?? instant))),
      before,
      'instant',
    )
    report(
      '  gave way to the instant form',
      tried.length,
      share(tried, ({ model }) => model === null),
      null,
    )
  }
}

/** With a chat model, a sample compares it with the instant forms. Without one, the instant forms are measured in full. */
export async function measureSummaries(folder: string, models: Models, showsMisses: boolean): Promise<void> {
  const dialogues = z.array(dialogue).parse(readJsonLines(join(folder, 'summaries-dialogsum.jsonl')))
  const rows = z.array(everyday).parse(readJsonLines(join(folder, 'segmentation-everyday.jsonl')))
  const chat = models.chat()
  if (chat) return measureModel(chat, dialogues, rows, showsMisses)
  await measureCards(rows, models, showsMisses)
  measureTitles()
  await measureOverviews(dialogues, models)
}
