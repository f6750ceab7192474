// Times the window and the command line on a small and a large profile. Usage: npm run bench:scale
import { spawnSync } from 'node:child_process'
import { mkdtempDisposableSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { readConversations } from '../models/fit/examples.ts'
import { vectorsOf } from '../models/fit/vectors.ts'
import { described } from '../src/main/beats/describe.ts'
import { utteranceOf } from '../src/main/beats/utterance.ts'
import { catalogue } from '../src/main/inference/catalogue.ts'
import { DATABASE_FILE, openStore } from '../src/main/storage/store.ts'
import { keyPointsOf } from '../src/main/summaries/key-points.ts'
import { percentile } from './quality/table.ts'
import { openWindow } from './window.ts'

const REPEATS = 9
const conversations = readConversations('bench/held-out')
const vectorOf = await vectorsOf(conversations.flatMap(({ messages }) => messages.map(({ content }) => content)))
const beats = conversations.flatMap(({ language, messages, boundaries, beats: all }) =>
  all.map(({ category, startIndex }, index) => ({
    language,
    category,
    messages: messages.slice(startIndex, boundaries[index]),
  })),
)

/** One conversation of `count` messages, with their beats, cards, key points and vectors. */
function writeProfile(data: string, count: number): void {
  const store = openStore(join(data, DATABASE_FILE), { vectorModel: catalogue.embedding.id, now: Date.now })
  const { conversationId } = store.desk.read()
  store.transaction(() => {
    for (let startIndex = 0, index = 0; startIndex < count; index++) {
      const { language, category, messages } = beats[index % beats.length] as (typeof beats)[number]
      const timestamp = Date.now() - (count - startIndex) * 60_000
      const utterances = messages.map((message) => {
        const stored = store.messages.add({
          ...message,
          conversationId,
          state: 'done',
          language,
          timestamp,
          metadata: {},
        })
        const vector = vectorOf(message.content)
        if (vector) store.vectors.save(stored.id, vector)
        return utteranceOf(stored, vector)
      })
      const range = { conversationId, startIndex, endIndex: (startIndex += messages.length) - 1 }
      const outline = {
        id: null,
        ...range,
        category,
        resumesId: null,
        parentId: null,
        metadata: { intent: null, confidence: 1 },
      }
      const { id } = store.beats.save(described(outline, utterances))
      store.keyPoints.replace(id, keyPointsOf(utterances))
      store.cards.save(id, timestamp, true)
    }
  })
  store.close()
}

async function measure(count: number): Promise<Record<string, number>> {
  using data = mkdtempDisposableSync(join(tmpdir(), 'linden-bench-'))
  writeProfile(data.path, count)
  const samples: Record<string, number[]> = {
    'Disk, KB per 1,000 messages': [statSync(join(data.path, DATABASE_FILE)).size / count],
  }
  const record = (name: string, value: number) => (samples[name] ??= []).push(value)
  {
    await using window = await openWindow(data.path, ['--model', 'none'])
    const { page, box, time } = window
    record('Launch to a readable conversation', window.launchMs)
    await page.waitForTimeout(2000)
    for (let turn = 0; turn < REPEATS; turn++) {
      const last = `[...document.querySelectorAll('.message.user')].at(-1).textContent.includes('number ${turn}')`
      await box.fill(`What are key points? Question number ${turn}`)
      record('Send to her message', await time(() => box.press('Enter'), last))
      await window.settled()
      await box.fill(`Remind me tomorrow at nine about parcel number ${turn}`)
      record(
        'Send to a written reply',
        await time(
          () => box.press('Enter'),
          `${last} && !document.querySelector('[data-state=queued], [data-state=writing]')`,
        ),
      )
      await window.say('no')
      record(
        'Open a card',
        await time(
          () =>
            page
              .locator('.card > button')
              .nth(turn + 3)
              .click(),
          `document.querySelector('.banner h2')`,
        ),
      )
      record(
        'Back to now',
        await time(
          () => page.getByRole('button', { name: 'Back to now' }).click(),
          `!document.querySelector('.banner h2')`,
        ),
      )
      for (const [name, isDone] of [
        ['App help', '!'],
        ['Show all', ''],
      ] as const) {
        await page.getByRole('button', { name: 'Which cards to show' }).click()
        record(
          'Filter the cards',
          await time(
            () => page.getByRole('option', { name }).click(),
            `${isDone}document.querySelector('.card .chip:not(.meta)')`,
          ),
        )
      }
    }
  }
  const input = Array.from({ length: REPEATS }, () => JSON.stringify({ text: 'What are key points?' })).join('\n')
  const { stdout } = spawnSync(
    process.execPath,
    ['bin/linden.js', 'chat', '--json', '--data', data.path, '--model', 'none'],
    { input, encoding: 'utf8' },
  )
  for (const line of stdout.trim().split('\n'))
    record('Command line: a written reply', (JSON.parse(line) as { firstWordMs: number }).firstWordMs)
  return Object.fromEntries(
    Object.entries(samples).map(([name, values]) => [name, Math.round(percentile(values, 0.5))]),
  )
}

const [small, large] = [await measure(1000), await measure(100_000)]
console.log('Medians, in ms unless named')
console.table(
  Object.fromEntries(
    Object.keys(small).map((name) => [name, { '1,000 messages': small[name], '100,000': large[name] }]),
  ),
)
