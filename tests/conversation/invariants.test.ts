import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mirror } from '../../src/shared/mirror.ts'
import { MINUTE, openTestApp } from '../support/app.ts'
import { HELP, SUBJECTS, TASK } from '../support/talk.ts'

const TEXTS = [...SUBJECTS.flat(), TASK, HELP, 'yes', 'thanks', 'I have chest pains', 'Var ligger Ystad?']
const pick = (rows, number) => rows[number % rows.length]?.id ?? 1

/** Things that she, the model or time can do. Each takes a number to choose with. */
const EVENTS = {
  send: (app, number) => app.send(TEXTS[number % TEXTS.length]),
  words: (app) => app.chat.current?.say(' Apples keep well in a cool shed. I have paid'),
  end: (app) => app.chat.current?.end(),
  crash: (app) => app.chat.current?.fail(new Error('crashed')),
  stop: (app) => app.run('reply.stop', {}),
  retry: (app, number) => app.run('reply.retry', { messageId: pick(app.messages(), number) }),
  open: (app, number) => app.run('card.open', { cardId: pick(app.cards(), number) }),
  continue: (app, number) => app.run('card.continue', { cardId: pick(app.cards(), number) }),
  now: (app) => app.run('transcript.now', {}),
  draft: (app, number) => app.run('draft.save', { text: String(number) }),
  fresh: (app) => app.run('conversation.start', {}),
  wait: (app, number) => app.wait((number % 40) * MINUTE),
}

const names = [...Object.keys(EVENTS), 'send', 'send', 'send', 'send', 'words', 'end', 'end', 'end']
const events = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(1000)), { minLength: 15, maxLength: 50 })

async function play(app, steps, afterEach = () => undefined) {
  app.chat.answer = null
  for (const [name, number] of steps) {
    await EVENTS[name](app, number)
    // Sometimes the next thing happens before this one has been understood.
    if (number % 4 !== 0) await app.settle()
    afterEach()
  }
  await app.settle()
}

test('whatever happens, the beats partition the messages and each of hers has one reply', async () => {
  await fc.assert(
    fc.asyncProperty(events, async (steps) => {
      const app = openTestApp()
      await play(app, steps)
      const messages =
        app.query(`SELECT conversation_id || ':' || position AS place, beat_id AS beat, category, role, position
        FROM messages WHERE position IS NOT NULL ORDER BY conversation_id, position`)
      const covered = app.query('SELECT * FROM beats ORDER BY conversation_id, start_index').flatMap((beat) =>
        Array.from({ length: beat.end_index - beat.start_index + 1 }, (_, offset) => ({
          place: `${beat.conversation_id}:${beat.start_index + offset}`,
          beat: beat.id,
          category: beat.category,
        })),
      )
      expect(messages).toMatchObject(covered)
      expect(messages.filter(({ role, position }) => (role === 'user') !== (position % 2 === 0))).toEqual([])
      expect(messages.length % 2).toBe(0)
      expect(app.errors.filter(({ message }) => message !== 'crashed')).toEqual([])
      app.close()
    }),
    { seed: 2, numRuns: 40 },
  )
})

test('a client that applies the patches has the core’s state, also after some were dropped', async () => {
  await fc.assert(
    fc.asyncProperty(events, fc.uniqueArray(fc.nat(40), { maxLength: 6 }), async (steps, dropped) => {
      const app = openTestApp()
      let copy
      let count = 0
      let wasLastDropped = false
      const bridge = {
        run: async (name, input) => app.run(name, input),
        subscribe: (listener) =>
          app.subscribe((update) => {
            wasLastDropped = dropped.includes(count++)
            if (!wasLastDropped) listener(JSON.parse(JSON.stringify(update)))
          }),
      }
      mirror(bridge, (state) => (copy = state))
      await play(app, steps, () => wasLastDropped || expect(copy).toEqual(app.state()))
      app.close()
    }),
    { seed: 3, numRuns: 40 },
  )
})

test('a streamed word costs a patch of its own size', async () => {
  const app = openTestApp()
  app.chat.answer = null
  await app.say(SUBJECTS[0][1])
  app.chat.current.say('Bramley apples are the best for a')
  const updates = []
  app.subscribe((update) => updates.push(update))
  app.chat.current.say(' cake')
  expect(updates.flatMap(({ patches }) => patches)).toEqual([
    { op: 'add', path: ['writing', 'pieces', 7], value: ' cake' },
  ])
})
