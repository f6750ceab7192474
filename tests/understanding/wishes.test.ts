import fc from 'fast-check'
import { expect, test } from 'vitest'
import { wishesIn } from '../../src/main/understanding/wishes.ts'
import { nameSchema } from '../../src/shared/preferences-view.ts'

test.each([
  ['My name is Edith', 'Edith'],
  ['hello my name is edith brown', 'Edith'],
  ['MY NAME IS EDITH', 'Edith'],
  ["My name's Mrs. Brown.", 'Mrs. Brown'],
  ['Please call me Mary Jane, thanks', 'Mary Jane'],
  ['My name is Edith but everyone calls me Edie', 'Edie'],
  ['My name is Edith and I grow roses', 'Edith'],
  ['Call me May', 'May'],
  ['Hej, jag heter Åsa Lind', 'Åsa'],
  ['du kan kalla mig för britt-marie', 'Britt-Marie'],
])('"%s" is called %s', (text, name) => {
  expect(wishesIn(text).changes).toEqual({ name })
})

test.each([
  'call me tomorrow',
  'Call me Monday',
  'call me at five',
  'Call me a taxi',
  'call me an ambulance',
  'Call me old fashioned but I like a letter',
  'Call me sentimental, but I kept his coat',
  "My sister's name is Joan",
  'Ask Karin to call me Edie',
  'My name is spelt wrong',
  'My name is on the list',
  'He said, my name is John',
  'Min syster heter Karin',
  'jag heter inte Karin',
  'The skirt is too long',
  'I tried the skirt on. Too long.',
  'Kjolen är för lång',
])('nothing is picked up from "%s"', (text) => {
  expect(wishesIn(text).changes).toEqual({})
})

test.each([
  ['keep it shorter', true],
  ['Too long!', true],
  ['Could you make your answers a bit shorter please?', true],
  ['Svara kortare, tack', true],
  ['det där var för långt', true],
  ['longer answers', false],
  ['That was too short', false],
  ['längre svar igen', false],
])('"%s" sets shorter answers to %s', (text, wantsShorter) => {
  expect(wishesIn(text)).toMatchObject({ changes: { wantsShorter }, isAll: true })
})

test('"too long" is an answer when she was asked how long', () => {
  expect(wishesIn('Too long', 'That sounds tiring. How long did you wait?').changes).toEqual({})
})

test('a name that is picked up could also be saved in Settings', () => {
  const isSavable = (rest) => nameSchema.optional().safeParse(wishesIn(`Call me ${rest}`).changes.name).success
  fc.assert(fc.property(fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), isSavable), { seed: 1 })
})
