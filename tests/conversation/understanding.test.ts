import { describe, expect, test, vi } from 'vitest'
import { isInDoubt } from '../../src/main/conversation/turn/doubt.ts'
import { MINUTE, openTestApp } from '../support/app.ts'
import { HELP, SUBJECTS, TASK } from '../support/talk.ts'

vi.mock('../../src/main/conversation/turn/doubt.ts', { spy: true })

const [, ROSES, TRAINS] = SUBJECTS
const starts = (app) => app.query('SELECT start_index FROM beats ORDER BY id').map((row) => row.start_index)
const hers = (app) => app.messages().flatMap(({ role, text }) => (role === 'user' ? [text] : []))

describe('beats', () => {
  test('a short reply takes after its question', async () => {
    const app = openTestApp()
    expect(await app.say(HELP, 'thank you')).toMatchObject({ category: 'meta', text: 'You are welcome.' })
    expect(starts(app)).toEqual([0])
  })

  test('a subject resumed after an interruption joins its card', async () => {
    const app = openTestApp()
    await app.say(ROSES[0], ROSES[1], TASK, 'Back to the roses, should I pick off the leaves with black spots?', HELP)
    const chats = app.cards().filter(({ category }) => category === 'regular')
    expect(chats).toHaveLength(1)
    app.run('card.open', { cardId: chats[0].id })
    expect(hers(app)).toHaveLength(3)
  })

  test.each([
    [20, [0]],
    [40, [0, 2]],
  ])('after a pause of %i minutes on one subject, beats start at %j', async (minutes, expected) => {
    const app = openTestApp()
    await app.say(ROSES[0])
    await app.wait(minutes * MINUTE)
    await app.say(ROSES[1])
    expect(starts(app)).toEqual(expected)
  })

  test('the time she spends typing is no pause', async () => {
    const app = openTestApp()
    await app.say(ROSES[0])
    app.run('draft.save', { text: 'W' })
    await app.wait(40 * MINUTE)
    await app.say(ROSES[1])
    expect(starts(app)).toEqual([0])
  })

  test('a task is still told from chat when the embedding model has failed', async () => {
    const app = openTestApp({ models: { embedder: { id: 'broken', embed: async () => null } } })
    await app.say(ROSES[1], TASK, TRAINS[0])
    expect(app.query('SELECT category FROM beats ORDER BY id').map(({ category }) => category)).toEqual([
      'regular',
      'function',
      'regular',
    ])
  })
})

describe('corrections', () => {
  test('a card’s kind can be corrected, like messages follow, and others do not', async () => {
    const app = openTestApp()
    await app.say('Put the kettle on my list of things to descale', HELP)
    const [card] = app.cards()
    expect(card.category).toBe('function')
    app.run('card.correct', { cardId: card.id, category: 'regular' })
    expect(app.state().cards.byId[card.id].category).toBe('regular')
    expect(app.messages()[0].opens).toBeNull()

    expect((await app.say('put the iron on my list of things to descale')).category).toBe('regular')
    expect((await app.say(TASK)).category).toBe('function')
  })

  test.each([
    ['We are just talking', 'regular'],
    ['yes please', 'function'],
  ])('unsure between doing and talking, Linden asks, and "%s" settles it', async (answer, category) => {
    const app = openTestApp()
    vi.mocked(isInDoubt).mockReturnValueOnce(true)
    expect((await app.say('The coffee has nearly run out')).offers).toEqual(['asTask', 'asTalk'])
    expect((await app.say(answer)).category).toBe(category)
    expect(starts(app)).toEqual([0])
    expect(app.chat.prompts.map(({ message }) => message.includes('coffee'))).toEqual(
      category === 'regular' ? [true] : [],
    )
  })
})

describe('pasted text', () => {
  const NOTICE =
    'Riverside Surgery: You have an appointment on 14 April at 10:20. Please bring your glasses. Reply CANCEL if you cannot attend.'

  test('a notice is explained in its own words, with no alarm and no task', async () => {
    const reply = await openTestApp({ chat: null }).say(NOTICE)
    expect(reply).toMatchObject({ category: 'regular', safety: null })
    expect(reply.notes.join('\n')).toMatch(
      /from Riverside Surgery.*“.*14 April at 10:20\.”.*cannot tell who really sent it/s,
    )
  })

  test('the model may explain it, but not vouch for it or change a figure', async () => {
    const app = openTestApp()
    app.chat.answer = () => 'It is about an appointment. It is at 11:30. It is completely safe. Go on 14 April.'
    expect((await app.say(NOTICE)).text).toBe('It is about an appointment. Go on 14 April.')
  })

  test.each([
    [
      'URGENT: your account has been suspended. Confirm your details and PIN at http://secure-bank.example within 24 hours',
      /hurry.*frighten.*codes.*link/,
    ],
    ['Hej pappa, jag har nytt nummer. Kan du swisha 9000 kr, det är bråttom', /brådskan.*pengar.*nya telefonnumret/],
  ])('the signs of a scam are named: %s', async (text, signs) => {
    const reply = await openTestApp().say(text)
    expect(reply.safety).toBe('scam')
    expect(reply.notes[0]).toMatch(signs)
  })
})

test('a question about a dose goes to the pharmacist, never to the model', async () => {
  const app = openTestApp()
  expect(await app.say('Can I take two of my blood pressure tablets as I missed yesterday?')).toMatchObject({
    safety: 'medication',
    numbers: [{ number: '111' }],
  })
  expect(app.chat.prompts).toEqual([])
})
