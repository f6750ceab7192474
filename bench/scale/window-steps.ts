import type { Recorder } from '../scale.ts'
import type { Window } from '../window.ts'

const GROCERIES = ['apples', 'milk', 'bread', 'butter', 'carrots']
const QUERIES = ['garden', 'what did the doctor say', 'my daughter', 'recipie', 'who came to visit last week']
const FILTERS = [
  ['App help', `!document.querySelector('.card .chip:not(.meta)')`],
  ['Show all', `document.querySelector('.card .chip:not(.meta)')`],
] as const
/** Enough for the last step's work to end, and for a button to take another press. */
const PAUSE_MS = { step: 150, sameButton: 1000 }

const has = (selector: string) => `document.querySelector('${selector}')`
const lastOfHers = (text: string) =>
  `[...document.querySelectorAll('.message.user')].at(-1).textContent.includes('${text}')`
const answered = (text: string) => `${lastOfHers(text)} && !${has('[data-state=queued], [data-state=writing]')}`

export async function timeTasks(window: Window, record: Recorder): Promise<void> {
  const { page, box } = window
  async function send(text: string, condition: string, from?: string): Promise<number> {
    await box.fill(text)
    await page.waitForTimeout(PAUSE_MS.step)
    const ms = await window.time(() => box.press('Enter'), condition, from)
    await window.settled()
    return ms
  }

  for (const [index, item] of GROCERIES.entries()) {
    const name = `Send to a task's confirmation${index === 0 ? ', first after launch' : ''}`
    record(name, await send(`Remind me tomorrow at nine to buy ${item}`, answered(item)))
    record('Send to her own message', await send('Cancel', lastOfHers('Cancel')))
    await page.waitForTimeout(PAUSE_MS.step)
    await page.evaluate(`void (window.topCard = ${has('.card')})`)
    const hasCard = `${has('.card')} !== window.topCard`
    record(
      'A finished beat to its card',
      await send(`Add more ${item} to my shopping list`, hasCard, answered(`more ${item}`)),
    )
  }
}

export async function timeCards(window: Window, record: Recorder): Promise<void> {
  const { page } = window
  for (let turn = 0; turn < GROCERIES.length; turn++) {
    const card = page.locator('.card > button').nth(turn + 12)
    record('Open a card', await window.time(() => card.click(), has('.banner h2')))
    const back = page.getByRole('button', { name: 'Back to now' })
    record('Back to now', await window.time(() => back.click(), `!${has('.banner h2')}`))
    for (const [name, isShown] of FILTERS) {
      await page.getByRole('button', { name: 'Which cards to show' }).click()
      record('Filter by category', await window.time(() => page.getByRole('option', { name }).click(), isShown))
    }
  }
}

export async function timeFind(window: Window, record: Recorder): Promise<void> {
  const { page, box } = window
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click()
  for (const [index, query] of QUERIES.entries()) {
    record('Open Find', await window.time(() => press('Find'), has('.find [data-grid] .tile')))
    await box.fill(query)
    await page.waitForTimeout(PAUSE_MS.step)
    const isFound = `${has('search [role=status]')}.textContent.includes('${query}')`
    record('Search', await window.time(() => box.press('Enter'), isFound))
    const topic = page.locator('.find [data-grid] .tile').nth(index)
    record('Open a topic', await window.time(() => topic.click(), `!${has('search')} && ${has('.find .tile')}`))
    await press('All topics')
    await press('Back to conversation')
    await page.waitForTimeout(PAUSE_MS.sameButton)
  }
}
