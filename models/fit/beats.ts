import { EARLIER_MESSAGES, gapInput } from '../../src/main/beats/gap-features.ts'
import { relationInput } from '../../src/main/beats/relations.ts'
import { centreOf, similarity, stemsIn, utteranceOf, type Utterance } from '../../src/main/beats/utterance.ts'
import type { Network } from '../../src/main/understanding/network.ts'
import { read, type Reading } from '../../src/main/understanding/reading.ts'
import { CATEGORIES } from '../../src/shared/vocabulary.ts'
import {
  isFitted,
  readConversations,
  readDialogues,
  readMessages,
  type LabelledConversation,
  type LabelledMessage,
} from './examples.ts'
import { randomFrom, train, type Example, type Settings } from './train.ts'
import { vectorsOf } from './vectors.ts'

const BOUNDARIES: Settings = {
  outputs: 1 + CATEGORIES.length,
  families: ['same', 'new', 'new', 'new'],
  bagRows: 2 ** 17,
  bagColumns: 4,
  pieceRows: 2 ** 15,
  pieceColumns: 24,
  filters: 64,
  numericUnits: 128,
  hiddenUnits: 96,
  vectorNumbers: 0,
  epochs: 3,
  bagRate: 0.004,
  bagDropout: 0.6,
  wordDropout: 0.25,
  filterDropout: 0.4,
  numberDropout: 0.03,
}

const RELATIONS: Settings = {
  ...BOUNDARIES,
  outputs: 2,
  families: ['apart', 'same'],
  bagRows: 2 ** 13,
  pieceRows: 2 ** 12,
  filters: 16,
  numericUnits: 32,
  hiddenUnits: 16,
  epochs: 20,
  bagRate: 0.002,
}

/** In use the open beat has begun where the segmenter put it, so fitting misplaces some starts too. */
const SLIPS = { missed: 0.12, added: 0.05, withoutVectors: 0.04 }

const CHAINS = 1500
const ALIKE_ABOVE = 0.5

interface Dialogue extends LabelledConversation {
  utterances: Utterance[]
  readings: Reading[]
  weight: number
}

type LabelledBeat = Required<LabelledConversation>['beats'][number]

const random = randomFrom(1)
const anyOf = <Item>(items: Item[]) => items[Math.floor(random() * items.length)] as Item

async function prepared(
  conversations: LabelledConversation[],
  intents: Network | null,
  weight: number,
): Promise<Dialogue[]> {
  const vectorOf = await vectorsOf(conversations.flatMap(({ messages }) => messages.map(({ content }) => content)))
  return conversations.map((conversation) => {
    const { messages, language } = conversation
    const utterances = messages.map((message, id) =>
      utteranceOf({ ...message, id, language, state: 'done', timestamp: 0, metadata: {} }, vectorOf(message.content)),
    )
    return {
      ...conversation,
      weight,
      utterances,
      readings: intents ? utterances.map(({ text, vector }) => read(text, vector, intents)) : [],
    }
  })
}

function append(
  joined: Dialogue,
  source: Pick<Dialogue, 'utterances' | 'readings'>,
  beat: LabelledBeat,
  end: number | undefined,
  isStart: boolean,
): void {
  const startIndex = joined.utterances.length
  if (isStart && startIndex > 0) joined.boundaries.push(startIndex)
  if (isStart) joined.beats?.push({ ...beat, startIndex })
  joined.utterances.push(...source.utterances.slice(beat.startIndex, end))
  joined.readings.push(...source.readings.slice(beat.startIndex, end))
}

/** New conversations made of beats from different ones, so that a start is also learnt where nothing announces it. */
function stitched(dialogues: Dialogue[]): Dialogue[] {
  const parts = dialogues.flatMap((dialogue) =>
    (dialogue.beats ?? []).flatMap((beat, index) =>
      beat.resumes === null ? [{ dialogue, beat, end: dialogue.boundaries[index] }] : [],
    ),
  )
  return dialogues.map((dialogue) => {
    const pool = parts.filter((part) => part.dialogue.language === dialogue.language)
    const joined: Dialogue = { ...dialogue, weight: 0.5, utterances: [], readings: [], boundaries: [], beats: [] }
    for (const { dialogue: source, beat, end } of Array.from({ length: 5 }, () => anyOf(pool))) {
      append(joined, source, beat, end, true)
    }
    return joined
  })
}

/** Each subject with its resumptions straight after it. They sound like starts, so only their subject shows that they are not. */
function uninterrupted(dialogue: Dialogue): Dialogue[] {
  const { beats = [], boundaries, utterances, readings } = dialogue
  const isResumed = (index: number) =>
    beats[index]?.category === 'regular' && beats.some(({ resumes }) => resumes === index)
  if (!beats.some((_, index) => isResumed(index))) return []
  const parts = beats
    .map((beat, index) => ({ beat, index, card: beat.resumes ?? index }))
    .filter(({ beat, card }) => beat.resumes === null || isResumed(card))
  const joined: Dialogue = { ...dialogue, utterances: [], readings: [], boundaries: [], beats: [] }
  for (const { beat, index } of parts.toSorted((first, second) => first.card - second.card)) {
    append(joined, { utterances, readings }, beat, boundaries[index], beat.resumes === null)
  }
  return [joined]
}

/** The same talk with a model for company. Its replies may be to the point, or drift back, or be about nothing. */
function withModelReplies(dialogue: Dialogue, source: Dialogue): Dialogue {
  const repliesOf = ({ utterances }: Dialogue) => utterances.filter(({ role }) => role === 'assistant')
  const isPoor = random() < 0.3
  const utterances = dialogue.utterances.map((utterance, index) => {
    if (utterance.role === 'user') return utterance
    const earlier = repliesOf({ ...dialogue, utterances: dialogue.utterances.slice(0, index + 1) })
    // A model repeats what it was asked.
    const parts = isPoor
      ? [anyOf(repliesOf(source))]
      : [utterance, dialogue.utterances[index - 1] ?? utterance, ...(random() < 0.2 ? [anyOf(earlier)] : [])]
    return { ...utterance, vector: centreOf(parts), stems: stemsIn(parts), metadata: { author: 'model' as const } }
  })
  return { ...dialogue, utterances }
}

/**
 * Runs of single messages that are alike in meaning, one run after another. Any of them could open a conversation,
 * so only the subject tells a start from a follow-up.
 */
async function chained(intents: Network): Promise<Dialogue[]> {
  const isChat = ({ intent, language }: LabelledMessage) =>
    language === 'en' && (intent === 'chat.talk' || intent === 'chat.question')
  const singles = readMessages('models/examples')
    .filter(isChat)
    .map(({ text }) => ({
      language: 'en' as const,
      boundaries: [],
      messages: [
        { role: 'user' as const, content: text },
        { role: 'assistant' as const, content: text },
      ],
    }))
  const pool = await prepared(singles, intents, 1)
  const vectorOf = ({ utterances }: Dialogue) => utterances[0]?.vector
  const beat = { startIndex: 0, category: 'regular', beatStatus: 'tentative', resumes: null } as const

  return Array.from({ length: CHAINS }, () => {
    const joined: Dialogue = { ...anyOf(pool), utterances: [], readings: [], boundaries: [], beats: [] }
    for (const seed of [anyOf(pool), anyOf(pool), anyOf(pool)]) {
      const alike = pool.filter((other) => other !== seed && similarity(vectorOf(seed), vectorOf(other)) > ALIKE_ABOVE)
      const followUps = alike.toSorted(() => random() - 0.5).slice(0, Math.floor(random() * 4))
      for (const single of [seed, ...followUps]) append(joined, single, beat, undefined, single === seed)
    }
    return joined
  })
}

function* gapsOf(
  { utterances: all, readings, boundaries, beats, weight }: Dialogue,
  sees: (index: number) => boolean,
): Generator<Example> {
  const utterances = random() < SLIPS.withoutVectors ? all.map((utterance) => ({ ...utterance, vector: null })) : all
  let start = 0
  for (let index = 1; index < utterances.length; index++) {
    const [candidate, reading, opener] = [
      utterances[index] as Utterance,
      readings[index] as Reading,
      readings[start] as Reading,
    ]
    const isStart = boundaries.includes(index)
    const category = beats?.find(({ startIndex }) => startIndex === index)?.category
    const targets = isStart ? (category ? [1 + CATEGORIES.indexOf(category)] : [1, 2, 3]) : [0]
    // Where only she starts beats, a sample of the replies teaches that well enough.
    if (candidate.role === 'user' || !beats || (!candidate.metadata.author && random() < 0.25)) {
      const earlier = utterances.slice(Math.max(0, start - EARLIER_MESSAGES), start)
      const open = {
        earlier,
        topic: utterances.slice(start, index),
        category: opener.category,
        intent: opener.intents[opener.category],
      }
      yield {
        targets,
        weight,
        ...gapInput({ ...open, candidate, reading, next: sees(index) ? (utterances[index + 1] ?? null) : null }),
      }
    }
    if (isStart ? random() > SLIPS.missed : candidate.role === 'user' && random() < SLIPS.added) start = index
  }
}

/** Each gap is learnt as it is judged: once when its message arrives, and once with the next in view. */
export async function fitBoundaries(publicData: string, intents: Network): Promise<void> {
  const own = await prepared(readConversations('models/examples'), intents, 1)
  const tiage = await prepared(readDialogues(publicData, 'tiage').filter(isFitted), intents, 1)
  const documents = await prepared(readDialogues(publicData, 'superdialseg').filter(isFitted), intents, 0.6)
  const errands = await prepared(readConversations('models/examples/errands'), intents, 1)
  const copies = [...[own, errands, errands].flatMap(stitched), ...own.flatMap(uninterrupted)]

  const chains = await chained(intents)

  function* examples(): Generator<Example> {
    for (const dialogue of [...own, ...errands, ...tiage])
      for (const seesNext of [false, true]) yield* gapsOf(dialogue, () => seesNext)
    for (const dialogue of [...own, ...stitched(own), ...chains])
      yield* gapsOf(withModelReplies(dialogue, anyOf(own)), () => false)
    for (const dialogue of [...documents, ...copies]) yield* gapsOf(dialogue, () => random() < 0.7)
  }
  train(examples(), BOUNDARIES, 'boundaries')
}

/** Pairs each beat with every earlier one of its category, bar its neighbour. */
export async function fitRelations(): Promise<void> {
  const examples = (await prepared(readConversations('models/examples'), null, 1)).flatMap(
    ({ beats = [], boundaries, utterances }) => {
      const spans = beats.map((beat, index) => ({
        ...beat,
        card: beat.resumes ?? index,
        utterances: utterances.slice(beat.startIndex, boundaries[index]),
      }))
      return spans.flatMap((later, index) =>
        spans
          .slice(0, Math.max(0, index - 1))
          .filter(({ category }) => category === later.category)
          .flatMap((earlier) => {
            const described = {
              ...earlier,
              embedding: centreOf(earlier.utterances),
              metadata: { stems: [...stemsIn(earlier.utterances)] },
            }
            const targets = [Number(earlier.card === later.card)]
            return [1, 2].map((seen) => ({
              targets,
              weight: 1,
              ...relationInput(later.utterances.slice(0, seen), described),
            }))
          }),
      )
    },
  )
  train(examples, RELATIONS, 'relations')
}
