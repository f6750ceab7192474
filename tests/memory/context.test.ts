import fc from 'fast-check'
import { expect, test } from 'vitest'
import { modelSource } from '../../src/main/hosts/environment.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { BUDGET, buildContext, textsOf } from '../../src/main/memory/context.ts'
import { INSTRUCTIONS } from '../../src/main/memory/instructions.ts'
import { TEST_MODEL } from '../support/launch.ts'

const said = (content, lines = []) => ({ content, metadata: {}, notes: lines.map((line) => ({ line })) })
const card = (startIndex, category, title, gist) => ({
  beatId: startIndex,
  startIndex,
  category,
  title,
  gist,
  isUnfinished: 0,
})
const textsIn = ({ system, exchanges, message }) => [
  system,
  ...exchanges.flatMap((turn) => [turn.message, turn.reply]),
  message ?? '',
]
const EMPTY = { language: 'en', name: null, past: [], cards: [], turns: [], message: null }
const roughly = (text) => Math.min(680, Math.ceil(text.length / 4)) + 5

test.for([
  ['en', 'What shall I plant beside the shed in year', 2048],
  ['sv', 'Vad ska jag sätta för växter bakom vedboden år', 4096],
])(
  'over 1,000 turns in %s every prompt fits by the real tokenizer, keeps the rules, and nearly always only grows',
  async ([language, words, contextSize], { onTestFinished }) => {
    const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat: TEST_MODEL })
    onTestFinished(models.close)
    const tokens = new Map()
    async function count(texts) {
      const unknown = texts.filter((text) => !tokens.has(text))
      for (const [index, size] of (await models.chat().measure(unknown)).entries()) tokens.set(unknown[index], size)
      return texts.reduce((sum, text) => sum + tokens.get(text), 0)
    }
    const state = { ...EMPTY, language, cards: [], turns: [] }
    let before = []
    let regrown = 0
    for (let turn = 0; turn < 1000; turn++) {
      state.message = said(
        turn === 500 ? '🌹'.repeat(50_000) : `${words} ${turn}?`,
        turn % 7 ? [] : [`(${words} ${turn - 9})`],
      )
      await count(textsOf(state))
      const { prompt, compaction } = buildContext(state, contextSize, (text) => tokens.get(text))
      expect((await count(textsIn(prompt))) + BUDGET.reply).toBeLessThanOrEqual(contextSize)
      expect(prompt.system).toBe(INSTRUCTIONS[language].system)
      if (before.some((text, index) => text !== textsIn(prompt)[index])) regrown++
      before = textsIn(prompt)

      if (compaction)
        Object.assign(state, {
          past: compaction.past,
          turns: state.turns.filter(({ position }) => position >= compaction.position),
        })
      state.turns.push({
        position: 2 * turn,
        message: state.message,
        reply: 'Foxgloves do well in the shade of a shed.',
      })
      if (turn % 4 === 0)
        state.cards = [...state.cards.slice(-39), card(2 * turn, 'regular', `Shed ${turn}`, `${words} ${turn}.`)]
    }
    expect(regrown).toBeGreaterThan(0)
    expect(regrown).toBeLessThanOrEqual(100)
  },
)

test('dropped turns live on as their cards: chat by its gist, the rest by title', () => {
  const turns = Array.from({ length: 40 }, (_, turn) => ({
    position: 2 * turn,
    message: said(`Turn ${turn} ${'word '.repeat(40)}`),
    reply: 'Yes.',
  }))
  const cards = [
    card(0, 'regular', 'Roses', 'The roses have black spot.'),
    card(8, 'function', 'Gas bill', 'A long receipt.'),
    card(78, 'regular', 'Still here', null),
  ]
  const { prompt } = buildContext(
    { ...EMPTY, name: 'Edith', turns, cards, message: said('And now?', ['(A note)']) },
    2048,
    roughly,
  )
  const [opening, ...recent] = prompt.exchanges.slice(INSTRUCTIONS.en.exchanges.length)
  expect(opening.message).toMatch(/Edith.*The roses have black spot\.\nGas bill$/s)
  expect(recent.at(-1).message).toMatch(/^Turn 39/)
  expect(prompt.message).toBe('(A note)\nAnd now?')
})

test('whatever the state, the prompt fits, ends with her words, and is the same each time', () => {
  const text = fc.string({ minLength: 1, maxLength: 3000, size: 'max' }).filter((words) => words.trim())
  const message = fc.tuple(text, fc.array(text, { maxLength: 3 })).map(([content, lines]) => said(content, lines))
  const turns = fc.array(fc.tuple(message, text), { maxLength: 12 })
  fc.assert(
    fc.property(turns, fc.array(text), message, (pairs, gists, hers) => {
      const state = {
        ...EMPTY,
        turns: pairs.map(([earlier, reply], turn) => ({ position: 2 * turn, message: earlier, reply })),
        cards: gists.map((gist, index) => card(index, 'regular', 'Title', gist)),
        message: hers,
      }
      const known = new Set(textsOf(state))
      const context = buildContext(state, 2048, (words) => (known.has(words) ? roughly(words) : NaN))
      expect(textsIn(context.prompt).reduce((sum, words) => sum + roughly(words), BUDGET.reply)).toBeLessThanOrEqual(
        2048,
      )
      expect(context.prompt.message.endsWith(hers.content.slice(0, 1500).trim())).toBe(true)
      expect(buildContext(state, 2048, roughly)).toEqual(context)
    }),
    { seed: 4, numRuns: 60 },
  )
})
