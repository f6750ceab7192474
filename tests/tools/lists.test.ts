import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { lists } from '../../src/main/tools/lists/tool.ts'
import { VERBS } from '../../src/main/understanding/verbs.ts'
import { toolBench } from '../support/tools.ts'

const on = (list, ...texts) => texts.map((text) => ({ list, text, isDone: false }))
const ITEMS = {
  en: [
    ...on('shopping', 'milk', 'white bread', 'brown sugar', '2 tins of salmon', 'cat food', 'cat litter', 'eggs'),
    ...on('todo', 'clean the gutters'),
    ...on('garden list', 'compost'),
  ],
  sv: [...on('shopping', 'mjölk', 'öl', 'ett paket smör', 'äpplen', 'kaffe'), ...on('todo', 'putsa fönstren')],
}
const stocked = (language = 'en') => toolBench(lists, { language, things: { items: ITEMS[language] } })
const texts = (bench, isDone = false) =>
  bench.stored('items').flatMap((item) => (item.isDone === isDone ? [item.text] : []))

describe('adding', () => {
  test.each([
    ['en', 'add milk eggs and bread', ['milk', 'eggs', 'bread']],
    ['en', 'put a small brown loaf and 2 tins of salmon on the list', ['a small brown loaf', '2 tins of salmon']],
    ['en', 'milk a small brown loaf 2 tins of salmon', ['milk', 'a small brown loaf', '2 tins of salmon']],
    [
      'en',
      'chicken soup tea bags and salt and vinegar crisps',
      ['chicken soup', 'tea bags', 'salt and vinegar crisps'],
    ],
    ['en', 'We’re out of teabags', ['teabags']],
    ['en', "we're out of tea and add milk", ['tea', 'milk']],
    ['en', 'I need butter and jam but not milk', ['butter', 'jam']],
    ['en', "I don't need eggs, just put down flour", ['flour']],
    ['en', "add bread, I don't need milk", ['bread']],
    ['en', 'add pears, no sorry, peas', ['peas']],
    ['en', 'PUT MATCHES ON THE LIST', ['matches']],
    ['en', 'must buy shoe polish, brown', ['shoe polish, brown']],
    ['en', 'shopping list:\nMarmite\nfoil', ['Marmite', 'foil']],
    ['en', 'Jean is coming on Sunday so put down scones because she likes them', ['scones']],
    ['sv', 'skriv upp mjölk ägg och bröd', ['mjölk', 'ägg', 'bröd']],
    ['sv', 'Kaffet är slut', ['Kaffet']],
    ['sv', 'vi behöver 1,5 liter mjölk men inte smör', ['1,5 liter mjölk']],
  ])('%s: "%s"', async (language, text, expected) => {
    const bench = toolBench(lists, { language })
    await bench.request(text)
    expect(bench.stored('items')).toMatchObject(on('shopping', ...expected))
  })

  test.each([
    ['en', 'add ring Ann and Bob and oil the gate to my to-do list', on('todo', 'ring Ann and Bob', 'oil the gate')],
    ['en', 'add bone meal to the garden list', on('garden list', 'bone meal')],
    ['sv', 'Solkräm på packlistan', on('packlista', 'Solkräm')],
    ['sv', 'lägg till rensa hängrännorna på att göra listan', on('todo', 'rensa hängrännorna')],
  ])('%s: "%s" goes on the list she names', async (language, text, expected) => {
    const bench = toolBench(lists, { language })
    await bench.request(text)
    expect(bench.stored('items')).toMatchObject(expected)
  })

  test('she is asked when she names nothing, and a question of hers is not taken for the answer', async () => {
    const bench = toolBench(lists)
    expect((await bench.request('add something to my list')).ask.text).toBe('What shall I put on your shopping list?')
    expect(await bench.reply('tell me a joke', true)).toBeNull()
    expect((await bench.reply('jam')).receipt.text).toBe('I have put jam on your shopping list.')
  })

  test('what is there already is not added twice', async () => {
    expect((await stocked().request('add Milk and jam')).receipt.text).toBe(
      'I have put jam on your shopping list. You already have milk on your shopping list.',
    )
  })

  test('an order gets the truth, and is marked as not ordered', async () => {
    const step = await toolBench(lists).request('can you order me a sack of coal', 'outside')
    expect(step.preface).toBe('I can’t order or buy anything.')
    expect(step.receipt.title).toBe('Shopping list: 1 added. Not ordered')
  })

  test('she can go on with "and eggs" and correct it, but other talk is left alone', async () => {
    const bench = toolBench(lists)
    await bench.request('add milk')
    await bench.follow('and eggs')
    await bench.follow('no, make it six')
    expect(texts(bench)).toEqual(['milk', 'six eggs'])
    await bench.request('add jam')
    for (const talk of ['thank you', 'and how are you', 'and I went to town', 'me too']) {
      expect(await bench.follow(talk)).toBeNull()
    }
  })
})

test.each([
  ['en', 'what jobs have I got', 'You have one thing on your to-do list:\n• clean the gutters'],
  ['en', 'what do I need for the garden', 'You have one thing on your garden list:\n• compost'],
  ['en', 'did I put eggs on the list?', 'Yes, you have eggs on your shopping list.'],
  ['en', 'is jam on the list', 'I can’t find that on your shopping list.'],
  ['en', 'read the packing list', 'There is nothing on your packing list.'],
  ['sv', 'vad står på lappen', 'Du har 5 saker på din inköpslista:\n• mjölk'],
])('%s: "%s" is answered from her lists', async (language, text, expected) => {
  expect((await stocked(language).request(text, 'read')).receipt.text).toContain(expected)
})

describe('changing', () => {
  test.each([
    ['en', 'got the milk and the salmon', ['milk', '2 tins of salmon']],
    ['en', 'tick off the bread', ['white bread']],
    ['en', 'tick off the dog food', []],
    ['en', "I've done the gutters, cross it off", ['clean the gutters']],
    ['en', 'tick off the milk, they had no eggs', ['milk']],
    ['en', 'I got the milk but not the eggs', ['milk']],
    ['sv', 'ölen är köpt', ['öl']],
    ['sv', 'jag har köpt allt utom smöret och kaffet', ['mjölk', 'öl', 'äpplen']],
  ])('%s: "%s" ticks off', async (language, text, expected) => {
    const bench = stocked(language)
    await bench.request(text, 'change')
    expect(texts(bench, true)).toEqual(expected)
  })

  test.each([
    ['en', 'swap the milk for cream', '“milk” to “cream”'],
    ['en', 'make it 4 tins of salmon not 2', '“2 tins of salmon” to “4 tins of salmon”'],
    ['en', 'change the salmon to three tins', '“2 tins of salmon” to “three tins of salmon”'],
    ['en', 'change the white bread to brown', '“white bread” to “brown bread”'],
    ['en', 'brown bread instead of white', '“white bread” to “brown bread”'],
    ['sv', 'byt äpplen mot päron', '”äpplen” till ”päron”'],
    ['sv', 'Två paket smör i stället för ett', '”ett paket smör” till ”Två paket smör”'],
  ])('%s: "%s" replaces', async (language, text, expected) => {
    expect((await stocked(language).request(text, 'change')).receipt.text).toContain(expected)
  })

  test('she is asked which, and can put it back', async () => {
    const bench = stocked()
    expect((await bench.request('tick off the cat stuff', 'change')).ask.choices).toEqual(['cat food', 'cat litter'])
    await bench.reply('the litter')
    expect(texts(bench, true)).toEqual(['cat litter'])
    await bench.request('untick the cat litter', 'change')
    expect(texts(bench, true)).toEqual([])
  })
})

describe('removing', () => {
  test.each([
    ['en', 'take the eggs off, I have plenty of milk', 'eggs'],
    ['en', "I don't need the sugar any more", 'brown sugar'],
    ['en', 'remove the milk from my shopping list', 'milk'],
    ['en', 'remove milk from list', 'milk'],
    ['sv', 'ta bort kaffet från listan', 'kaffe'],
  ])('%s: "%s" waits for her yes', async (language, text, item) => {
    const bench = stocked(language)
    expect((await bench.request(text, 'remove')).proposal.details).toEqual([item])
    expect(texts(bench)).toContain(item)
    await bench.confirm()
    expect(texts(bench)).not.toContain(item)
  })

  test('clearing asks which list, and leaves the others', async () => {
    const bench = stocked()
    const { choices } = (await bench.request('clear the list', 'remove')).ask
    expect((await bench.reply(choices[0])).proposal.yes).toBe('Clear the list')
    await bench.confirm()
    expect(texts(bench)).toEqual(['clean the gutters', 'compost'])
  })
})

test('no message takes anything off a list without her yes', async () => {
  const word = fc.constantFrom(
    ...'add clear take off the list milk not and for swap make it 2 , . ( got all'.split(' '),
  )
  const property = fc.asyncProperty(fc.array(word), fc.constantFrom(...VERBS), async (words, verb) => {
    const bench = stocked()
    await bench.request(words.join(' '), verb)
    expect(bench.stored('items').length).toBeGreaterThanOrEqual(ITEMS.en.length)
  })
  await fc.assert(property, { seed: 5 })
})
