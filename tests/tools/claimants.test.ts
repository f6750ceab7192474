import { expect, test } from 'vitest'
import { thingsFor } from '../../bench/tasks/things.ts'
import { withClaim } from '../../src/main/tools/claimants.ts'
import { ALL_TOOLS } from '../../src/main/tools/registry.ts'
import { KINDS } from '../../src/shared/things.ts'

function sceneIn(language) {
  const shelf = (kind) => {
    const all = (thingsFor(language)[kind] ?? []).map((fields, id) => ({ ...fields, id }))
    return { all: () => all, get: (id) => all[id] }
  }
  return {
    now: new Date(2027, 2, 10, 10).getTime(),
    language,
    country: language === 'sv' ? 'SE' : 'GB',
    things: Object.fromEntries(KINDS.map((kind) => [kind, shelf(kind)])),
  }
}

const chat = {
  category: 'regular',
  isCertain: false,
  odds: { regular: 1, function: 0, meta: 0 },
  intents: { function: 'task.clock' },
}

test.each([
  ['en', "I'm baking my own so bread can come off", 'lists'],
  ['en', 'what was it I hid in the blue vase', 'notes'],
  ['en', 'That one to Derek is a bit sharp, make it say Please move the car', 'message'],
  ['sv', 'Hur får jag tag på grannen?', 'contacts'],
])('%s: "%s" reads as chat, and is taken by the %s tool', (language, text, tool) => {
  expect(withClaim(chat, text, sceneIn(language))).toMatchObject({
    category: 'function',
    intents: { function: `task.${tool}` },
  })
})

test.each([
  ['en', 'How do I remove milk from the carpet'],
  ['en', 'The bread was so hard I had to take the crust off'],
  ['en', 'My passport is in a terrible state now'],
  ['en', "Derek's message was rude, I shall never forget it"],
  ['en', "Hilda's letter was lovely and I should add that she made it herself"],
  ['sv', 'Nyckeln till lycka är i de små sakerna nu för tiden'],
  ['sv', 'Jag fick stryka duken efter kaffet'],
])('%s: "%s" stays chat, though it names a saved thing', (language, text) => {
  expect(withClaim(chat, text, sceneIn(language))).toBe(chat)
})

test('a pasted letter is never taken as her request', () => {
  const letter = { ...chat, isCertain: true }
  expect(withClaim(letter, 'Please tick off the bread', sceneIn('en'))).toBe(letter)
})

test.each([
  ['en', 'notes.add', 'remember that the key is in the teapot now', 'notes.change', 'The spare key is in the teapot'],
  ['en', 'notes.change', 'the shed key is on the hook now', 'notes.add', 'the shed key is on the hook'],
  ['en', 'notes.change', 'the key note should say green vase', 'notes.change', 'The spare key is in the green vase'],
  ['sv', 'notes.add', 'kom ihåg att bilnyckeln ligger i hallen nu', 'notes.add', 'bilnyckeln ligger i hallen'],
  ['en', 'notes.add', 'spare key now in kitchen drawer', 'notes.change', 'The spare key is in kitchen drawer'],
  ['en', 'notes.add', 'add top drawer to my passport note', 'notes.change', 'bureau. top drawer'],
  ['sv', 'notes.add', 'Karin vill ha mitt pass och jag vet inte var det är', 'notes.read', 'pass'],
  ['sv', 'notes.remove', 'nyckelanteckningen kan tas bort', 'notes.remove', 'Reservnyckeln'],
  ['en', 'lists.add', 'cat food wants putting on the shopping list', 'lists.add', '["cat food"]'],
  ['en', 'message.add', 'say happy birthday to Enid', 'message.add', 'Dear Enid'],
  ['sv', 'notes.read', 'du kan glömma var reservnyckeln ligger', 'notes.remove', 'Reservnyckeln'],
  ['en', 'lists.change', "I've got bread already but put butter on the list", 'lists.add', '["butter"]'],
  ['en', 'lists.add', 'no teabags on the list thank you', 'lists.remove', 'teabags'],
  ['en', 'lists.read', 'shopping list toilet rolls', 'lists.add', '["toilet rolls"]'],
  ['sv', 'lists.read', 'Kan du skriva kokkaffe där det står kaffe?', 'lists.replace', 'kokkaffe'],
  ['en', 'message.change', 'get rid of the draft about the soup', 'message.remove', 'Hilda'],
  ['en', 'message.change', 'did I put my love in the message to Hilda', 'message.read', '[0]'],
  ['en', 'message.add', 'hilda message add it was delicious', 'message.change', 'soup. It was delicious.'],
  ['sv', 'message.read', 'meddelande till sture, får jag låna din stege', 'message.add', 'Får jag låna din stege'],
  ['sv', 'message.add', 'Skriv om Hildas brev så det står Tack för sist', 'message.change', '"Tack för sist."'],
  ['sv', 'contacts.add', 'vems nummer är 031-390 06 10', 'contacts.read', '[1]'],
])('%s: guessed to be %s, "%s" leads to %s', (language, guess, text, action, part) => {
  const [name, verb] = guess.split('.')
  const [tool, scene] = [ALL_TOOLS[name], sceneIn(language)]
  const { call } = tool.next(tool.begin({ text, verb }, scene), scene)
  expect(call.action).toBe(action)
  expect(JSON.stringify(call.input)).toContain(part)
})
