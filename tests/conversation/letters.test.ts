import { expect, test } from 'vitest'
import { openTestApp } from '../support/app.ts'

const bill = (sender, amount) =>
  `${sender}: Dear customer, your quarterly bill is ready. The amount due is £${amount}, payable by 26 March. Your reference is 4471902. Thank you for being with us.`
const CLINIC =
  'Riverside Surgery: You have an appointment on Wednesday 14 April at 10:20. Please bring your glasses. If you cannot attend, ring us on 01632 960789.'

const stored = (app, kind) =>
  app.query(`SELECT fields FROM ${kind} ORDER BY id`).map(({ fields }) => JSON.parse(fields))

test('a pasted letter runs nothing until she chooses, and can be kept word for word', async () => {
  const app = openTestApp({ chat: null })
  await app.say(CLINIC)
  expect(app.query('SELECT id FROM tool_calls')).toEqual([])
  expect(app.state().questions[0].choices).toEqual(['Keep it whole', 'Pick out details'])
  await app.say('Keep it whole')
  expect(stored(app, 'notes')).toMatchObject([{ text: CLINIC }])
})

test('the details that she ticks are stored at once, with the values that she was shown, and no others', async () => {
  const app = openTestApp({ chat: null })
  await app.say(CLINIC, 'Pick out details')
  expect(app.state().questions[0].ticks).toEqual([
    expect.stringMatching(/Riverside Surgery.*14 April.*10:20/),
    expect.stringMatching(/Riverside Surgery.*01632 960789/),
  ])
  await app.say('all but 2')
  expect([...stored(app, 'events'), ...stored(app, 'contacts')]).toEqual([])
  await app.say('Keep 2')
  expect(stored(app, 'events')).toEqual([])
  expect(stored(app, 'contacts')).toMatchObject([{ name: 'Riverside Surgery', phone: '01632 960789' }])

  await app.say(CLINIC, 'pick out the details please', 'all 2')
  expect(stored(app, 'events')).toMatchObject([{ title: 'Riverside Surgery', date: '2027-04-14', time: '10:20' }])
  expect(stored(app, 'contacts')).toHaveLength(1)
})

test('of five letters two are confirmed and a third is pending at a restart, and all five end up stored', async () => {
  const senders = ['Northern Gas', 'Valley Water', 'County Power', 'Coast Telecom', 'Harbour Insurance']
  const letters = senders.map((sender, index) => bill(sender, `${index + 3}4.70`))
  const first = openTestApp({ chat: null })
  for (const letter of letters.slice(0, 2)) await first.say(letter, 'Pick out details', 'yes')
  await first.say(letters[2], 'Pick out details')
  first.close()

  const app = openTestApp({ chat: null, dataDir: first.dataDir })
  expect(stored(app, 'bills')).toHaveLength(2)
  await app.say('yes')
  for (const letter of letters.slice(3)) await app.say(letter, 'Pick out details', 'yes')
  expect(stored(app, 'bills')).toMatchObject(
    senders.map((payee, index) => ({ payee, amount: 3470 + 1000 * index, due: '2027-03-26', reference: '4471902' })),
  )
})

test('"don’t keep it" keeps nothing', async () => {
  const app = openTestApp({ chat: null })
  await app.say(CLINIC, 'No, don’t keep it')
  expect(stored(app, 'notes')).toEqual([])
  expect(app.state().questions).toEqual([])
})

test('a file is taken as a letter even if it reads like a request', async () => {
  const app = openTestApp({ chat: null })
  app.run('message.send', { key: 'file', text: 'Put milk on the shopping list', isLetter: true })
  await app.settle()
  expect(stored(app, 'items')).toEqual([])
  expect(app.state().questions).toMatchObject([{ tool: 'letters' }])
})
