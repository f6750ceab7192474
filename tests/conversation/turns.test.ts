import { describe, expect, test } from 'vitest'
import { ProcessEndedError } from '../../src/main/inference/child.ts'
import { MAX_MESSAGE_LENGTH } from '../../src/shared/limits.ts'
import { MINUTE, openTestApp } from '../support/app.ts'
import { scriptedChat } from '../support/scripted-chat.ts'
import { HELP, SUBJECTS, TASK } from '../support/talk.ts'

const [[CAKE, APPLES], [ROSES]] = SUBJECTS

/** An app in the middle of a reply. */
async function midReply() {
  const app = openTestApp()
  app.chat.answer = null
  await app.say(APPLES)
  app.chat.current.say('Bramleys are best. They keep')
  return app
}

const statesOf = (app) => app.messages().map(({ state }) => state)

describe('sending', () => {
  test('a message is in the database before any window is told of it', () => {
    const app = openTestApp()
    const stored = []
    app.subscribe(() => stored.push(app.query('SELECT content FROM messages')))
    app.send(CAKE)
    expect(stored[0]).toEqual([{ content: CAKE }])
  })

  test('a double click sends one message', async () => {
    const app = openTestApp()
    app.run('message.send', { key: 'once', text: CAKE })
    expect(app.run('message.send', { key: 'once', text: CAKE })).toEqual({ ok: true })
    await app.settle()
    expect(app.messages()).toHaveLength(2)
  })

  test.each(['', '  \n\t', '\u200b'])('an empty message (%j) is refused and stores nothing', (text) => {
    const app = openTestApp()
    expect(app.send(text)).toEqual({ ok: false, refusal: 'empty' })
    expect(app.messages()).toEqual([])
  })

  test('a 200,000-character paste is kept whole, and Linden says that it read only the beginning', async () => {
    const app = openTestApp()
    const paste = 'We walked along the river and looked at the old mill. '.repeat(4000).slice(0, 200_000)
    const reply = await app.say(paste)
    expect(app.messages()[0].text).toBe(paste)
    expect(reply.caveats).toContain('partlyRead')
    expect(app.chat.prompts[0].message.length).toBeLessThan(2000)
  })

  test('a message past the limit is refused, and her draft stays', () => {
    const app = openTestApp()
    app.run('draft.save', { text: 'half a thought' })
    expect(app.send('a'.repeat(MAX_MESSAGE_LENGTH + 1))).toEqual({ ok: false, refusal: 'tooLong' })
    expect(app.state().draft).toBe('half a thought')
  })

  test.each([
    ['toString', {}],
    ['message.send', { text: 7 }],
    ['card.open', null],
  ])('the command %s with %j is refused', (name, input) => {
    expect(openTestApp().run(name, input)).toEqual({ ok: false, refusal: 'invalid' })
  })
})

describe('a reply', () => {
  test('to a question is marked as fallible, and one to small talk is not', async () => {
    const app = openTestApp()
    expect((await app.say(APPLES)).caveats).toEqual(['fallible'])
    expect((await app.say('We had such a happy afternoon together')).caveats).toEqual([])
  })

  test('keeps what she has read when she stops it', async () => {
    const app = await midReply()
    app.run('reply.stop', {})
    expect(app.messages()[1]).toMatchObject({ state: 'stopped', text: 'Bramleys are best. They keep' })
  })

  test('that failed is tried again in its place, with no retyping', async () => {
    const app = openTestApp()
    app.chat.answer = null
    const { id } = await app.say(APPLES)
    app.chat.current.fail(new Error('out of memory'))
    await app.settle()
    expect(statesOf(app)).toEqual(['done', 'failed'])

    app.chat.answer = () => 'Bramleys.'
    app.run('reply.retry', { messageId: id })
    app.run('reply.retry', { messageId: id })
    await app.settle()
    expect(app.messages().map(({ text }) => text)).toEqual([APPLES, 'Bramleys.'])
    expect(app.chat.prompts).toHaveLength(2)
  })

  test('is marked as interrupted when the model process dies', async () => {
    const app = await midReply()
    app.chat.current.fail(new ProcessEndedError())
    await app.settle()
    expect(app.messages()[1]).toMatchObject({ state: 'interrupted', text: 'Bramleys are best. They keep' })
  })

  test('with nothing fit to show gives way to written words', async () => {
    const app = openTestApp()
    app.chat.answer = () => 'I have booked it for you.'
    expect((await app.say(CAKE)).text).toMatch(/^I don’t have a good answer/)
  })
})

describe('the queue', () => {
  test('a message sent during a reply waits in view, and is answered once, next', async () => {
    const app = await midReply()
    await app.say(ROSES)
    expect(statesOf(app)).toEqual(['done', 'writing', 'queued'])

    app.chat.answer = () => 'Pick them off.'
    app.chat.current.end()
    await app.settle()
    expect(app.messages().map(({ text }) => text)).toEqual([
      APPLES,
      'Bramleys are best. They keep',
      ROSES,
      'Pick them off.',
    ])
  })

  test('quitting marks the half reply, and what was waiting is answered at the next start', async () => {
    const first = await midReply()
    await first.say(ROSES)
    first.close()

    const app = openTestApp({ dataDir: first.dataDir })
    await app.settle()
    expect(statesOf(app)).toEqual(['done', 'interrupted', 'done', 'done'])
  })

  test('during the download chat waits, help is answered, and the chat follows when the model has come', async () => {
    let chat = null
    const models = {
      chat: () => chat,
      status: () => (chat ? { phase: 'ready' } : { phase: 'fetching', percent: 5, megabytes: 700 }),
    }
    const app = openTestApp({ models })
    await app.say(APPLES, HELP)
    expect(app.messages().map(({ text, state }) => (state === 'queued' ? text : state))).toEqual([
      'done',
      'done',
      APPLES,
    ])

    chat = scriptedChat()
    app.run('models.fetch', {})
    await app.settle()
    expect(statesOf(app)).toEqual(['done', 'done', 'done', 'done'])
  })
})

describe('what never reaches the model', () => {
  test.each([
    ["What's the weather like today?", /can’t see the weather/],
    ['Pay my electricity bill please', /cannot pay/],
    [TASK, /Shall I save this reminder/],
    ['What day is it today?', /Wednesday 10 March/],
    ['Are you a real person?', /not a person/],
    ['Have you got any grandchildren?', /computer program/],
    ['Hur blir vädret i morgon?', /kan inte se vädret/],
  ])('%s', async (text, expected) => {
    const app = openTestApp()
    expect((await app.say(text)).text).toMatch(expected)
    expect(app.chat.prompts).toEqual([])
  })

  test('small writing is offered its fix there and then', async () => {
    expect((await openTestApp().say(HELP)).offers).toEqual(['biggerText'])
  })

  test('a model with no Swedish is not asked to write it', async () => {
    const app = openTestApp({ chat: scriptedChat({ languages: ['en'] }) })
    expect((await app.say('Hur länge ska man koka ett ägg?')).text).toMatch(/större version/)
    expect(app.chat.prompts).toEqual([])
  })

  test('with no chat model, help still works and chat says why it cannot', async () => {
    const app = openTestApp({ chat: null })
    expect((await app.say(HELP)).category).toBe('meta')
    expect((await app.say(APPLES)).text).toMatch(/can’t chat freely/)
  })
})

describe('danger', () => {
  test('is answered within the send itself, ahead of a reply and the queue', async () => {
    const app = await midReply()
    await app.say(ROSES)
    app.send('I have fallen and cannot get up')
    const [, cut, , answer] = app.messages()
    expect(app.state().transcript.scroll.place.messageId).toBe(answer.id)
    expect(cut.state).toBe('interrupted')
    expect(answer).toMatchObject({
      safety: 'emergency',
      text: expect.stringContaining('Ring 999 now. I cannot call for you.'),
    })
  })

  test('is answered while no model has loaded', () => {
    const app = openTestApp({
      chat: null,
      models: { embedder: { id: 'slow', embed: () => new Promise(() => undefined) } },
    })
    app.send('they would all be better off without me')
    expect(app.messages()[1].numbers.map(({ number }) => number)).toEqual(['116 123', '999'])
  })

  test('gets the numbers of her country, in the language she wrote in', async () => {
    const app = openTestApp({ settings: { country: 'US' } })
    expect((await app.say('jag har ramlat och kommer inte upp')).text).toMatch(/^Ring 911 nu/)
  })

  test('gets every country’s number, each named, while hers is unknown', async () => {
    const { numbers } = await openTestApp({ settings: { country: null } }).say('I have chest pains')
    expect(numbers.map(({ country, number }) => `${country} ${number}`)).toEqual(['GB 999', 'SE 112', 'US 911'])
  })

  test('leaves nothing on a card or in the key points for a visitor to read, and chat goes on', async () => {
    const app = openTestApp()
    await app.say('Since Arthur died in March I have wanted to end it all')
    expect(app.state().keyPoints).toEqual([])
    expect((await app.say('What is the capital of Australia?')).text).toBe('That is worth knowing about.')
    await app.wait(5 * MINUTE)
    expect(app.cards().at(-1).title).toBe('Who to ask for help')
  })
})
