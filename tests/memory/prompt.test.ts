import { expect, test } from 'vitest'
import { modelSource } from '../../src/main/hosts/environment.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { fitPrompt, REPLY_TOKENS } from '../../src/main/memory/prompt.ts'
import { refinedTitle } from '../../src/main/summaries/refined-title.ts'
import { TEST_MODEL } from '../support/launch.ts'

function realChat(onTestFinished) {
  const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat: TEST_MODEL })
  onTestFinished(models.close)
  return models.chat()
}

test.for([
  ['en', 'What shall I plant beside the shed in year'],
  ['sv', 'Vad ska jag sätta för växter bakom vedboden år'],
])(
  'over 300 turns in %s every prompt fits by the real tokenizer, and nearly always only grows',
  async ([language, words], { onTestFinished }) => {
    const chat = realChat(onTestFinished)
    let history = []
    let before = []
    let regrown = 0
    for (let turn = 0; turn < 300; turn++) {
      const message = turn === 150 ? '🌹'.repeat(5000) : `${words} ${turn}?`
      const { prompt, keptFrom } = await fitPrompt(chat, { language, history, message })
      const { system, exchanges, message: last } = await chat.measure(prompt)
      expect(exchanges.reduce((sum, size) => sum + size, system + last) + REPLY_TOKENS).toBeLessThanOrEqual(
        chat.contextSize,
      )
      if (before.some((exchange, index) => exchange.message !== prompt.exchanges[index]?.message)) regrown++
      before = prompt.exchanges

      history = history.filter(({ position }) => position >= (keptFrom ?? 0))
      history.push(
        { role: 'user', position: 2 * turn, content: message, metadata: {} },
        {
          role: 'assistant',
          position: 2 * turn + 1,
          state: 'done',
          content: 'Foxgloves do well in the shade of a shed.',
          metadata: { author: 'model' },
        },
      )
    }
    expect(regrown).toBeGreaterThan(0)
    expect(regrown).toBeLessThanOrEqual(30)
  },
)

test('a real model titles a beat in her own words', async ({ onTestFinished }) => {
  const chat = realChat(onTestFinished)
  const sources = [
    'the old oak tree by the church blew down in the storm',
    'my sewing machine keeps jamming',
    'we keep bees in the orchard',
  ]
  const titles = []
  for (const source of sources) titles.push(await refinedTitle(chat, [source], 'en', new AbortController().signal))
  expect(titles.filter(Boolean).length).toBeGreaterThan(0)
  for (const [index, topic] of [/oak|church|storm/i, /sewing|machine/i, /bee|orchard/i].entries())
    if (titles[index]) expect(titles[index]).toMatch(topic)
})
