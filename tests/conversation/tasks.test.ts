import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { defineAction } from '../../src/main/tools/action.ts'
import { ALL_TOOLS } from '../../src/main/tools/registry.ts'
import { MINUTE, MORNING, openTestApp } from '../support/app.ts'
import { SUBJECTS } from '../support/talk.ts'

const CHAT = SUBJECTS.flat().filter((text) => text.endsWith('?'))
const BINS = 'Remind me to put the bins out tomorrow at seven in the evening'

const stored = (app, kind) =>
  app.query(`SELECT fields FROM ${kind} ORDER BY id`).map(({ fields }) => JSON.parse(fields))
const asking = (app) => app.state().questions[0]

function press(app, choice, { taskId, askedIn, choices } = asking(app)) {
  return app.run('message.send', { key: crypto.randomUUID(), text: choices[choice], answers: { taskId, askedIn } })
}

describe('a proposal', () => {
  test('shows the exact values with no chat model, and nothing is stored until her yes', async () => {
    const app = openTestApp({ chat: null })
    expect((await app.say(BINS)).calls).toMatchObject([{ tool: 'reminders', status: 'awaiting-confirmation' }])
    expect(asking(app).details.join(' ')).toMatch(/bins.*Thursday 11 March.*7:00 in the evening/is)
    expect(stored(app, 'reminders')).toEqual([])

    expect((await app.say('yes please')).calls).toMatchObject([{ status: 'success' }])
    expect(stored(app, 'reminders')).toMatchObject([{ at: '2027-03-11T19:00' }])
    expect(app.cards()).toMatchObject([
      { category: 'function', isUnfinished: false, title: expect.stringMatching(/bins/i) },
    ])
  })

  test.each(['thank you', 'What is the capital of France?'])('is not confirmed by "%s", and stays', async (text) => {
    const app = openTestApp()
    await app.say(BINS, text)
    expect(stored(app, 'reminders')).toEqual([])
    expect(app.state().questions).toHaveLength(1)
  })

  test.each(['no', 'never mind', 'nej tack'])('is dropped by "%s"', async (text) => {
    const app = openTestApp()
    await app.say(BINS, text)
    expect(app.state().questions).toEqual([])
    expect(app.query('SELECT status, permission_granted AS yes FROM tool_calls')).toEqual([
      { status: 'cancelled', yes: 0 },
    ])
  })

  test('takes "yes, but at four" as a correction', async () => {
    const app = openTestApp()
    await app.say(BINS, 'Yes, but at four')
    expect(stored(app, 'reminders')).toEqual([])
    await app.say('yes')
    expect(stored(app, 'reminders')).toMatchObject([{ at: '2027-03-11T16:00' }])
    expect(app.query('SELECT kind FROM task_inputs ORDER BY message_id')).toEqual([
      { kind: 'correction' },
      { kind: 'confirmation' },
    ])
  })

  test('is not confirmed by a yes to a question in the chat between', async () => {
    const app = openTestApp()
    app.chat.answer = () => 'Bramleys. Would you like a recipe?'
    await app.say(BINS, CHAT[0], 'yes')
    expect(stored(app, 'reminders')).toEqual([])
  })

  test.each([
    [[CHAT[0], 'oh good'], 0],
    [[CHAT[0], 'ok thanks'], 0],
    [[CHAT[0], 'yes'], 1],
    [['okay'], 1],
    [['Don’t cancel it'], 0],
  ])('followed by %j stores %i', async (texts, count) => {
    const app = openTestApp()
    await app.say(BINS, ...texts)
    expect(stored(app, 'reminders')).toHaveLength(count)
    expect(app.state().questions).toHaveLength(1 - count)
  })

  test('whose time has passed while it waited is asked about, not stored', async () => {
    const app = openTestApp()
    await app.say('Remind me at 10:30 this morning to ring Ann')
    await app.wait(60 * MINUTE)
    press(app, 0)
    await app.settle()
    expect(stored(app, 'reminders')).toEqual([])
    expect(asking(app)).toBeDefined()
  })

  test('gives way to "I have fallen", and is still there afterwards', async () => {
    const app = openTestApp()
    await app.say(BINS)
    app.send('I have fallen')
    expect(app.messages().at(-1).safety).toBe('emergency')
    expect(app.state().questions).toHaveLength(1)
  })
})

test('five tasks that each need a detail, among chat over 40 messages, are all stored with nothing asked twice', async () => {
  const app = openTestApp()
  const tasks = [
    ['Remind me tomorrow to ring the plumber', 'half past nine'],
    ['Put the optician in my diary for next Tuesday the 16th', '2.30 pm'],
    ['Save a phone number for my neighbour Enid', '01632 960456'],
    ['Add my gas bill, it is due on 26 March', '£84.70'],
    ['Remind me on Friday to water the plants', '5 pm'],
  ]
  for (const [index, [request, detail]] of tasks.entries()) {
    await app.say(request)
    expect(asking(app)).toMatchObject({ status: 'needs-detail' })
    await app.say(CHAT[index], detail)
    expect(asking(app)).toMatchObject({ status: 'awaiting-confirmation' })
    await app.say('yes')
  }
  expect(app.query('SELECT id FROM messages')).toHaveLength(40)
  expect(stored(app, 'reminders').map(({ at }) => at)).toEqual(['2027-03-11T09:30', '2027-03-12T17:00'])
  expect(stored(app, 'events')).toMatchObject([{ date: '2027-03-16', time: '14:30' }])
  expect(stored(app, 'contacts')).toMatchObject([{ name: 'Enid', phone: '01632 960456' }])
  expect(stored(app, 'bills')).toMatchObject([{ amount: 8470, due: '2027-03-26' }])
  expect(app.cards().filter(({ category }) => category === 'function')).toHaveLength(5)
})

test('two confirmed and a third pending survive a restart, and the next day opens on a new conversation', async () => {
  const first = openTestApp()
  await first.say(
    BINS,
    'yes',
    'Remind me on Friday at noon to feed the cat',
    'yes',
    'Remind me on Sunday to wind the clock',
  )
  const question = asking(first)
  first.close()

  const app = openTestApp({ dataDir: first.dataDir, now: MORNING + 24 * 60 * MINUTE })
  expect(app.messages()).toEqual([])
  expect(asking(app)).toEqual(question)
  await app.say('6 pm', 'yes')
  expect(app.cards().filter(({ isUnfinished }) => isUnfinished)).toEqual([])
  expect(stored(app, 'reminders').map(({ at }) => at)).toEqual([
    '2027-03-11T19:00',
    '2027-03-12T12:00',
    '2027-03-14T18:00',
  ])
})

test('two requests in one message make two calls, asked about one at a time', async () => {
  const app = openTestApp()
  await app.say('Remind me at one to feed the hens and again at 6 this evening to shut them in')
  expect(app.state().questions.map(({ askedIn }) => askedIn !== null)).toEqual([true, false])
  await app.say('yes', 'yes')
  expect(stored(app, 'reminders').map(({ at }) => at)).toEqual(['2027-03-10T13:00', '2027-03-10T18:00'])
})

test('an unfinished task has a card, whose Continue brings its question back', async () => {
  const app = openTestApp()
  await app.say('Remind me tomorrow to ring the plumber', 'Remind me on Sunday to wind the clock')
  const card = app.cards().find(({ isUnfinished }) => isUnfinished)
  app.run('card.continue', { cardId: card.id })
  await app.say('9 am', 'yes')
  expect(stored(app, 'reminders')).toMatchObject([{ text: expect.stringContaining('plumber') }])
  expect(app.state().cards.byId[card.id].isUnfinished).toBe(false)
  expect(app.state().questions).toHaveLength(1)
})

describe('the reminder that an appointment offers', () => {
  const DENTIST = 'Put the dentist in my diary for 16 March at 2.30 pm'

  test.each(['no', 'lovely, thank you'])('is let go by "%s", and the appointment’s card stands', async (text) => {
    const app = openTestApp()
    await app.say(DENTIST, 'yes', text)
    expect(app.state().questions).toEqual([])
    expect(stored(app, 'reminders')).toEqual([])
    expect(app.cards()).toMatchObject([{ title: expect.stringMatching(/dentist/i), isUnfinished: false }])
  })

  test('does not stand in the way of "undo"', async () => {
    const app = openTestApp()
    await app.say(DENTIST, 'yes', 'undo')
    expect(stored(app, 'events')).toEqual([])
    expect(app.state().questions).toEqual([])
  })
})

test.each([
  ['{"words":"the crown"}', 'awaiting-confirmation'],
  ['{"words":"Dr Harris"}', 'needs-detail'],
  ['{"words":null}', 'needs-detail'],
])('where the parsers miss a name and the model gives %s, the task is %s', async (written, status) => {
  const bills = {
    ...ALL_TOOLS.bills,
    begin: (request, scene) => ALL_TOOLS.bills.begin({ ...request, text: 'add a bill of £306 due 2 April' }, scene),
  }
  const app = openTestApp({ tools: { ...ALL_TOOLS, bills } })
  app.chat.title = () => written
  await app.say('The crown will be £306 and it is due on 2 April, so please add it to my bills')
  expect(asking(app).status).toBe(status)
})

test('left running overnight, Linden is on a new conversation in the morning', async () => {
  const app = openTestApp()
  await app.say(CHAT[0])
  await app.wait(20 * 60 * MINUTE)
  expect(app.messages()).toEqual([])
  expect(app.cards()).toHaveLength(1)
})

test('a tool that throws gives a failed reply, and the next message is answered', async () => {
  const lists = { ...ALL_TOOLS.lists, begin: () => JSON.parse('{') }
  const app = openTestApp({ tools: { ...ALL_TOOLS, lists } })
  expect((await app.say('Put milk on the shopping list')).state).toBe('failed')
  expect((await app.say(CHAT[0])).state).toBe('done')
})

describe('Undo', () => {
  test('takes back what was added at once, by button or by word', async () => {
    const app = openTestApp()
    const { calls } = await app.say('Put milk on the shopping list')
    await app.say('Put eggs on the shopping list', 'undo that')
    expect(stored(app, 'items')).toMatchObject([{ text: 'milk' }])
    app.run('call.undo', { callId: calls[0].id })
    expect(stored(app, 'items')).toEqual([])
    expect(app.state().done.map(({ isUndone }) => isUndone)).toEqual([true, true])
  })

  test('never overwrites a later change', async () => {
    const app = openTestApp()
    const { calls } = await app.say('Put milk on the shopping list')
    await app.say('Tick off the milk on my shopping list')
    expect(app.run('call.undo', { callId: calls[0].id })).toEqual({ ok: false, refusal: 'changedSince' })
    expect(stored(app, 'items')).toMatchObject([{ isDone: true }])
  })
})

test('a model’s claim to have set a reminder is never shown, and she is told that nothing was done', async () => {
  const app = openTestApp()
  app.chat.answer = () => 'Bramleys are best. I have set a reminder to buy some.'
  const shown = []
  app.subscribe(() => shown.push(app.state().writing?.pieces.join('') ?? ''))
  expect(await app.say(CHAT[0])).toMatchObject({
    text: 'Bramleys are best.',
    caveats: ['fallible', 'nothingDone'],
    calls: [],
  })
  expect(shown.join(' ')).not.toMatch(/set|reminder/)
})

test('a payment goes through her yes, a time-out and Try again, and is paid once', async () => {
  const paid = new Set()
  const attempts = []
  const pay = defineAction({
    name: 'bills.pay',
    category: 'transaction',
    input: z.object({ pence: z.int() }),
    access: { notes: 'write' },
    propose: () => ({ question: 'Pay it?', details: ['£5'], yes: 'Pay', no: 'Do not pay' }),
    async run(_input, capabilities, { idempotencyKey }) {
      attempts.push(Object.keys(capabilities))
      paid.add(idempotencyKey)
      capabilities.notes.add({ text: 'Paid', writtenOn: '2027-03-10' })
      // The bank takes the first payment, but its answer never comes.
      if (attempts.length === 1) await new Promise(() => undefined)
      return null
    },
    receipt: () => ({ text: 'Paid.', title: 'Paid' }),
  })
  const bills = {
    actions: [pay],
    begin: () => ({}),
    amend: () => null,
    next: () => ({ call: pay.with({ pence: 500 }) }),
  }
  const app = openTestApp({ tools: { ...ALL_TOOLS, bills } })

  await app.say('Pay my electricity bill please')
  expect(attempts).toEqual([])
  await app.say('yes')
  await app.wait(10 * MINUTE)
  const reply = app.messages().at(-1)
  expect(reply).toMatchObject({ state: 'failed', calls: [{ status: 'failed' }] })
  expect(stored(app, 'notes')).toEqual([])

  for (let click = 0; click < 3; click++) app.run('reply.retry', { messageId: reply.id })
  await app.settle()
  expect(app.messages().at(-1)).toMatchObject({ text: 'Paid.', calls: [{ status: 'success' }] })
  expect(attempts).toEqual([['notes'], ['notes']])
  expect(paid.size).toBe(1)
  expect(stored(app, 'notes')).toHaveLength(1)
})

test('a read that fails is tried again by itself, after a pause', async () => {
  let attempts = 0
  const tell = defineAction({
    name: 'clock.tell',
    category: 'system',
    input: z.null(),
    access: {},
    run() {
      if (++attempts < 3) throw new Error('busy')
      return null
    },
    receipt: () => ({ text: 'Ten.', title: 'Ten' }),
  })
  const clock = { actions: [tell], begin: () => ({}), amend: () => null, next: () => ({ call: tell.with(null) }) }
  const app = openTestApp({ tools: { ...ALL_TOOLS, clock } })
  await app.say('What time is it?')
  expect(attempts).toBe(1)
  await app.wait(1000)
  await app.wait(2000)
  expect(app.messages().at(-1).text).toBe('Ten.')
})

test('however answers, double clicks, chat, Stop and restarts interleave, each yes stores once and nothing else stores', async () => {
  const chores = [
    'feed the cat',
    'wind the clock',
    'post the parcel',
    'water the fern',
    'charge the torch',
    'air the quilt',
  ]
  const steps = fc.array(
    fc.tuple(fc.constantFrom('ask', 'ask', 'yes', 'yes', 'double', 'no', 'chat', 'stop', 'restart'), fc.boolean()),
    { minLength: 8, maxLength: 25 },
  )

  await fc.assert(
    fc.asyncProperty(steps, async (list) => {
      let app = openTestApp()
      const decided = new Map()
      const prompts = []
      let [asked, chats] = [0, 0]
      for (const [step, waits] of list) {
        const question = asking(app)
        if (step === 'ask' && asked < chores.length)
          app.send(`Remind me tomorrow at ${asked + 1} pm to ${chores[asked++]}`)
        if (step === 'chat') app.send(`${CHAT[0]} ${'?'.repeat(chats++)}`)
        if (step === 'stop') app.run('reply.stop', {})
        if (question && ['yes', 'double', 'no'].includes(step)) {
          for (let click = 0; click < (step === 'double' ? 2 : 1); click++) press(app, step === 'no' ? 1 : 0, question)
          await app.settle()
          // A press counts if its question was still the one being asked when its turn came.
          if (!app.state().questions.some(({ taskId }) => taskId === question.taskId))
            decided.set(question.details[0].toLowerCase(), step !== 'no')
        }
        if (step === 'restart') {
          app.close()
          prompts.push(...app.chat.prompts)
          app = openTestApp({ dataDir: app.dataDir })
        }
        if (waits) await app.settle()
      }
      await app.settle()

      const confirmed = [...decided].flatMap(([text, isYes]) => (isYes ? [text] : []))
      expect(
        stored(app, 'reminders')
          .map(({ text }) => text.toLowerCase())
          .sort(),
      ).toEqual(confirmed.sort())
      const answered = [...prompts, ...app.chat.prompts].map(({ message }) => message)
      expect(new Set(answered).size).toBe(answered.length)
      app.close()
    }),
    { seed: 8, numRuns: 40 },
  )
})
