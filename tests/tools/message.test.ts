import { describe, expect, test } from 'vitest'
import { message } from '../../src/main/tools/message/tool.ts'
import { toolBench } from '../support/tools.ts'

const person = (name, relation, email) => ({ name, relation, email, phone: null, address: null })
const draft = (to, body) => ({ to, body, email: null, writtenOn: '2027-03-09' })
const drafts = {
  en: [
    draft('Council', 'Dear Sir or Madam,\n\nThe pavement is disgraceful.\n\nYours faithfully'),
    draft('Joan', 'Dear Joan,\n\nI will come on Tuesday. The dog is well.\n\nBest wishes'),
  ],
  sv: [draft('Lena', 'Hej Lena!\n\nJag kommer på tisdag. Hunden mår bra.\n\nVarma hälsningar')],
}
const withDrafts = (language = 'en') => toolBench(message, { language, things: { drafts: drafts[language] } })

describe('writing', () => {
  test.each([
    ['en', "tell Karin I'll be late", "Dear Karin,\n\nI'll be late."],
    ['en', 'Tell Will he can keep his key', 'Dear Will,\n\nYou can keep your key.'],
    ['en', 'tell Karin that Bob is ill and he is in bed', 'Bob is ill and he is in bed.'],
    ['en', 'ask Ann if she wants her dish back', 'I would like to know if you want your dish back.'],
    ['en', 'tell my son to ring me', 'Hello,\n\nPlease ring me.'],
    ['en', 'text huw save me a seat', 'Dear Huw,\n\nSave me a seat.'],
    ['en', 'a thank you letter to Hilda for the soup', 'Dear Hilda,\n\nThank you so much for the soup.'],
    ['en', 'write a complaint to the council about the bins', 'Madam,\n\nI am writing to complain about the bins.'],
    ['en', 'I need words for a sympathy card to Mrs Doyle', 'Dear Mrs Doyle,\n\nI am so sorry for your loss.'],
    ['en', 'Write a birthday card for Hamish.', 'Happy birthday!'],
    ['en', 'email bob@example.org that I am home', 'Hello,\n\nI am home.'],
    ['sv', 'Meddela Birgitta att jag inte kan komma', 'Hej Birgitta!\n\nJag kan inte komma.'],
    ['sv', 'Fråga Henning om han vill ha plommon', 'Jag undrar om du vill ha plommon.'],
    ['sv', 'be Karin att ringa mig', 'Jag vill be dig ringa mig.'],
    ['sv', 'skriv ett tackbrev till Hilda för soppan', 'Tack så mycket för soppan.'],
  ])('%s: "%s" is drafted and shown whole', async (language, text, expected) => {
    const bench = toolBench(message, { language })
    const { receipt } = await bench.request(text)
    const [{ body }] = bench.stored('drafts')
    expect(body).toContain(expected)
    expect(receipt.text).toContain(body)
    expect(receipt.text).toMatch(/Not sent.+My things|Inte skickat.+Mina saker/)
  })

  test('she is asked who it is for and what it should say, and can add to it', async () => {
    const bench = toolBench(message)
    expect((await bench.request('I want to write a letter')).ask.text).toBe('Who is it for?')
    await bench.reply('to Mavis')
    expect(await bench.reply('what time is it', true)).toBeNull()
    await bench.reply('The roses are out')
    expect(await bench.follow('add milk')).toBeNull()
    await bench.follow('add that I miss her')
    await bench.follow('sign it Lil')
    expect(bench.stored('drafts')[0].body).toBe('Dear Mavis,\n\nThe roses are out. I miss you.\n\nBest wishes\nLil')
  })

  test('only the right Karin’s email address is attached', async () => {
    const contacts = [
      person('Karin Lund', 'daughter', 'lund@example.org'),
      person('Karin Berg', null, 'berg@example.org'),
    ]
    const bench = toolBench(message, { things: { contacts } })
    await bench.request('tell my daughter I am home')
    await bench.reply((await bench.request('tell Karin I am home')).ask.choices[1])
    await bench.request('tell Karin Ek I am home')
    expect(bench.stored('drafts').map(({ email }) => email)).toEqual(['lund@example.org', 'berg@example.org', null])
  })
})

describe('saved drafts', () => {
  test.each([
    ['en', 'in the letter to Joan add that I have the tickets', 'is well. I have the tickets.\n'],
    ['en', 'change disgraceful to uneven', 'The pavement is uneven.'],
    ['en', 'in the text to Joan it should be Thursday', 'come on Thursday.'],
    ['en', 'take out the bit about the dog', 'on Tuesday.\n\nBest'],
    ['en', 'the letter to Joan should go to Mavis', 'Dear Mavis,'],
    ['en', 'Add I have the tickets to the message to Joan', 'is well. I have the tickets.\n'],
    ['en', 'Change the message to Joan to I cannot come', 'Joan,\n\nI cannot come.\n\nBest'],
    ['sv', 'Det låter snäsigt, skriv istället Vi ses snart igen', 'Lena!\n\nVi ses snart igen.\n\nVarma'],
    ['sv', 'ändra till fredag i meddelandet', 'på fredag.'],
    ['sv', 'Byt Hej mot Bästa i brevet.', 'Bästa Lena!'],
    ['sv', 'stryk sista meningen i mejlet', 'tisdag.\n\nVarma'],
    ['sv', 'lägg till att jag inte hinner baka', 'Jag hinner inte baka.'],
  ])('%s: "%s" changes it', async (language, text, expected) => {
    expect((await withDrafts(language).request(text, 'change')).receipt.text).toContain(expected)
  })

  test('a new time alone never takes the place of the whole message', async () => {
    const bench = withDrafts()
    await bench.request('the letter to Joan should say half past two', 'change')
    expect(bench.stored('drafts').at(-1).body).toContain('The dog is well.')
  })

  test('asked for another tone, it says what it can do instead', async () => {
    const bench = withDrafts()
    expect((await bench.request('make the council letter friendlier', 'change')).ask.text).toMatch(
      /can’t change the tone/,
    )
    expect((await bench.reply('put uneven instead of disgraceful')).receipt.text).toContain('is uneven.')
  })

  test('she can read one or all, and is told when there is none', async () => {
    const bench = withDrafts()
    expect((await bench.request('read the letter to Joan', 'read')).receipt.title).toBe('Message to Joan. Not sent')
    expect((await bench.request('show my drafts', 'read')).receipt.text).toMatch(/Joan.+Council/s)
    expect((await bench.request('show the letter to Dot', 'read')).say).toBe('I have no draft to Dot.')
  })

  test('removing asks which, and waits for her yes', async () => {
    const bench = withDrafts()
    expect((await bench.request('delete that draft', 'remove')).ask.choices).toEqual(['Joan', 'Council'])
    await bench.reply('Council')
    expect(bench.stored('drafts')).toHaveLength(2)
    await bench.confirm()
    expect(bench.stored('drafts')).toMatchObject([{ to: 'Joan' }])
  })
})
