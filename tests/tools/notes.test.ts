import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { notes } from '../../src/main/tools/notes/tool.ts'
import { toolBench } from '../support/tools.ts'

const NOTES = {
  en: [
    'the spare key is under the pot',
    'the shed key is on the hook',
    'my passport is in the bureau',
    'knitting, got to row 46',
    'my library card is number 4471',
  ],
  sv: ['passet ligger i hattasken', 'pärmen är blå', 'mätarställning 48213'],
}
const stocked = (language = 'en') =>
  toolBench(notes, { language, things: { notes: NOTES[language].map((text) => ({ text, writtenOn: '2027-03-02' })) } })
const texts = (bench) => bench.stored('notes').map(({ text }) => text)

describe('keeping', () => {
  test.each([
    ['en', 'Remember that I lent Clive the jam pan', 'I lent Clive the jam pan'],
    ['en', 'Could you please make a note that Ted takes a size 10.', 'Ted takes a size 10.'],
    ['en', 'The deeds are in the tin, remember that for me', 'The deeds are in the tin'],
    ['en', 'The key is on a hook I can never remember', 'The key is on a hook I can never remember'],
    ['en', 'the rolling pin is with Jean', 'the rolling pin is with Jean'],
    ['sv', 'Kom ihåg att Majken inte tål nötter.', 'Majken inte tål nötter.'],
    ['sv', 'vägde 68 kilo i morse anteckna', 'vägde 68 kilo i morse'],
  ])('%s: "%s" is kept word for word, with the date', async (language, text, kept) => {
    const bench = toolBench(notes, { language })
    await bench.request(text)
    expect(bench.stored('notes')).toMatchObject([{ text: kept, writtenOn: '2027-03-10' }])
  })

  test('she is asked what to write when she has not said', async () => {
    const bench = toolBench(notes)
    expect((await bench.request('Can you make a note for me?')).ask.about).toBe('text')
    await bench.reply('Olive is the new carer')
    expect(texts(bench)).toEqual(['Olive is the new carer'])
  })

  test.each([
    ['en', 'remember my PIN is 4821', 'safer not to'],
    ['sv', 'kom ihåg att lösenordet är sommar48', 'säkrare att inte'],
  ])('%s: "%s" is advised against before it is stored', async (language, text, advice) => {
    const bench = toolBench(notes, { language })
    expect((await bench.request(text)).proposal.question).toContain(advice)
    expect(texts(bench)).toEqual([])
    expect((await bench.confirm()).receipt.title).not.toMatch(/\d/)
  })

  test('whatever follows "remember that" is kept as she wrote it', async () => {
    const word = fc.constantFrom('Ted', 'is', 'in', 'the', 'tin,', '£3.50', 'row', '(blue)', 'Åsa', 'not')
    const property = fc.asyncProperty(fc.array(word), async (words) => {
      const bench = toolBench(notes)
      const statement = ['Jean', ...words, 'today'].join(' ')
      await bench.request(`remember that ${statement}`)
      expect(texts(bench)).toEqual([statement])
    })
    await fc.assert(property, { seed: 5, numRuns: 30 })
  })
})

test.each([
  ['en', 'Where did I put my pasport?', 'Your note from Tuesday 2 March says: “my passport is in the bureau”'],
  ['en', 'where are my glasses', 'I have no note about that.'],
  ['en', 'where is my pension card', 'I have no note about exactly that.'],
  ['en', 'last note please', 'Your note from Tuesday 2 March says: “my library card'],
  ['sv', 'Var la jag passet?', 'I din anteckning från tisdag 2 mars står det: ”passet ligger i hattasken”'],
])('%s: "%s" gets a quotation or the truth', async (language, text, start) => {
  expect((await stocked(language).request(text, 'read')).receipt.text.slice(0, start.length)).toBe(start)
})

describe('changing', () => {
  test.each([
    ['en', 'update my knitting note to row 60', 'knitting, got to row 60'],
    ['en', "Spare key's under the frog now, fix that note.", "Spare key's under the frog now"],
    ['en', 'change the passport note from bureau to safe', 'my passport is in the safe'],
    ['en', 'change the note about the passport, it is in the safe now', 'my passport is in the safe'],
    ['sv', 'Uppdatera anteckningen: pärmen är grön, inte blå.', 'pärmen är grön'],
    ['sv', 'Rätta mätarställningen till 48231.', 'mätarställning 48231'],
  ])('%s: "%s" shows old and new', async (language, text, expected) => {
    const bench = stocked(language)
    expect((await bench.request(text, 'change')).proposal.details).toEqual([
      expected,
      expect.stringMatching(/^(Before|Förut): /),
    ])
    await bench.confirm()
    expect(bench.stored('notes')).toContainEqual(expect.objectContaining({ text: expected, writtenOn: '2027-03-10' }))
  })

  test('she is asked what it should say', async () => {
    const bench = stocked()
    expect((await bench.request('change my note about the passport', 'change')).ask.about).toBe('text')
    expect((await bench.reply('Passport is with Karin')).proposal.details[0]).toBe('my passport is with Karin')
  })
})

describe('removing', () => {
  test('she is asked which note, and then for her yes', async () => {
    const bench = stocked()
    const { choices } = (await bench.request('delete the note about the key', 'remove')).ask
    expect((await bench.reply(choices[0])).proposal.details).toEqual(['the shed key is on the hook'])
    await bench.confirm()
    expect(texts(bench)).toEqual(NOTES.en.filter((text) => !text.includes('shed')))
  })

  test('nothing is offered for removal when no note fits', async () => {
    expect(await stocked().request('forget the note about the boiler', 'remove')).toEqual({
      say: 'I have no note about that.',
    })
  })
})
