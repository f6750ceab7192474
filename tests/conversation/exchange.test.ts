import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { openTestApp } from '../support/app.ts'
import { linden } from '../support/cli.ts'
import { temporaryFolder } from '../support/folders.ts'
import { zipOf } from '../support/zip.ts'

const AT_WORK = ['checking', 'adding', 'writing', 'stopping']
const cardOf = (name) => `BEGIN:VCARD\nFN:${name}\nNOTE:Choir\nEND:VCARD\n`
const talkOf = (length) => ({
  messages: Array.from({ length }, (_, index) => ({ role: 'user', speaker: 'Bo', content: `Heron number ${index}` })),
})

function saved(name, content) {
  const path = join(temporaryFolder(), name)
  writeFileSync(path, content)
  return path
}

/** Runs an import or export command, and gives the step that it comes to rest at. */
async function press(app, command, input = {}) {
  const shown = () => app.state().exchange[`${command.split('.')[0]}ing`]
  expect(app.run(command, input)).toEqual({ ok: true })
  await vi.waitUntil(() => !AT_WORK.includes(shown()?.step), { timeout: 30_000 })
  return shown()
}

/** An import that has stored some of its messages, and is held at the next until `goOn`. */
async function halfWay() {
  const [reached, held] = [Promise.withResolvers(), Promise.withResolvers()]
  async function embed(text) {
    if (text.endsWith(' 70')) await (reached.resolve(), held.promise)
    return null
  }
  const app = openTestApp({ models: { embedder: { id: 'held', embed } } })
  const path = saved('talk.json', JSON.stringify([talkOf(3), { id: 2, ...talkOf(200) }]))
  await press(app, 'import.preview', { path })
  app.run('import.confirm', { path })
  await reached.promise
  expect(herons(app)).toBeGreaterThan(3)
  return { app, goOn: held.resolve }
}

const herons = (app) => app.query("SELECT id FROM messages WHERE content LIKE 'Heron%'").length

describe('bringing in a file', () => {
  test('she sees what is new and what is left out, and nothing is stored before her yes to that file', async () => {
    const app = openTestApp()
    const first = saved('a.vcf', cardOf('Ann'))
    await press(app, 'import.preview', { path: first })
    await press(app, 'import.confirm', { path: first })

    const path = saved('b.vcf', cardOf('Ann') + cardOf('Bo') + cardOf('Cy'))
    const account = {
      added: { things: 2 },
      skipped: { things: 1 },
      thingsAre: 'contacts',
      remarks: [{ en: 'Left out: notes.', sv: 'Tas inte med: anteckningar.' }],
    }
    expect(await press(app, 'import.preview', { path })).toMatchObject({ step: 'offer', name: 'b.vcf', account })
    expect(app.run('import.confirm', { path: first })).toEqual({ ok: false, refusal: 'notFound' })
    expect(app.query('SELECT id FROM contacts')).toHaveLength(1)
    expect(await press(app, 'import.confirm', { path })).toMatchObject({ step: 'added', account })
    expect(app.query('SELECT id FROM contacts')).toHaveLength(3)
  })

  test('where old conversations are erased, she is told so before she brings any in', async () => {
    const app = openTestApp({ policy: { keepConversationsDays: 30 } })
    const { account } = await press(app, 'import.preview', { path: saved('a.json', JSON.stringify(talkOf(1))) })
    expect(account.remarks.at(-1).en).toContain('kept here for 30 days')
  })

  test('a file that has changed since the preview is not brought in', async () => {
    const app = openTestApp()
    const path = saved('a.vcf', cardOf('Ann'))
    await press(app, 'import.preview', { path })
    appendFileSync(path, cardOf('Bo'))
    expect((await press(app, 'import.confirm', { path })).cause.en).toContain('it has changed')
    expect(app.query('SELECT id FROM contacts')).toEqual([])
  })

  test('a bad file is refused in either language, in the words of the command line', async () => {
    const app = openTestApp()
    const path = saved('a.ics', 'Dear Edith')
    const { cause } = await press(app, 'import.preview', { path })
    expect(cause.en).toContain('it is not a calendar')
    expect(cause.sv).toContain('det är ingen kalender')
    expect(linden(['import', path, '--language', 'sv', '--data', temporaryFolder()]).stderr).toContain(cause.sv)
    expect((await press(app, 'import.preview', { path: `${path}.gone` })).cause.sv).toContain('finns inte')
    expect(app.errors).toEqual([])
  })

  test('a ChatGPT export in a zip within a zip leaves nothing unpacked', async () => {
    const message = { author: { role: 'user' }, content: { content_type: 'text', parts: ['Heron on the roof'] } }
    const inner = zipOf({ 'conversations.json': JSON.stringify([{ mapping: { ask: { message } } }]) })
    const [app, path, scratch] = [openTestApp(), saved('a.zip', zipOf({ 'inner.zip': inner })), temporaryFolder()]
    for (const variable of ['TMPDIR', 'TEMP']) vi.stubEnv(variable, scratch)
    onTestFinished(() => void vi.unstubAllEnvs())
    for (const command of ['import.preview', 'import.confirm']) await press(app, command, { path })
    expect([herons(app), readdirSync(scratch)]).toEqual([1, []])
  })

  test('she can give a task meanwhile, and Stop takes away all of the import and nothing of hers', async () => {
    const { app, goOn } = await halfWay()
    await app.say('Put milk on the shopping list')
    expect(app.state().exchange.importing.percent).toBeGreaterThan(5)
    const stopped = press(app, 'import.stop')
    goOn()
    expect(await stopped).toEqual({ step: 'stopped' })
    const left = ['conversations', 'speakers', 'items'].map((table) => app.query(`SELECT * FROM ${table}`).length)
    expect([herons(app), left, app.errors]).toEqual([0, [1, 0, 1], []])
    expect(app.messages()[0].text).toBe('Put milk on the shopping list')
  })

  test('closing Linden half way is no failure, and nothing of the file is there next time', async () => {
    const { app, goOn } = await halfWay()
    app.close()
    goOn()
    const next = openTestApp({ dataDir: app.dataDir })
    await next.settle()
    expect([herons(next), next.state().exchange.importing, app.errors]).toEqual([0, null, []])
  })
})

describe('saving a copy', () => {
  test('no file is replaced, and the copy that is named can be brought in elsewhere', async () => {
    const [app, other, folder] = [openTestApp(), openTestApp(), temporaryFolder()]
    await app.import([talkOf(2)])
    const taken = join(folder, 'Linden to move 2027-03-10.json')
    writeFileSync(taken, 'hers')
    const name = 'Linden to move 2027-03-10 (2).json'
    expect(await press(app, 'export.save', { ending: '.json', folder })).toEqual({ step: 'saved', name, folder })
    expect([readFileSync(taken, 'utf8'), readdirSync(folder).length]).toEqual(['hers', 2])
    for (const command of ['import.preview', 'import.confirm'])
      await press(other, command, { path: join(folder, name) })
    expect(herons(other)).toBe(2)
  })

  test('when it is stopped, cannot be written or would be empty, she is told and there is no file', async () => {
    const [app, folder] = [openTestApp(), join(temporaryFolder(), 'stick')]
    expect((await press(app, 'export.save', { ending: '.html', folder })).cause.en).toContain('plug the stick in again')
    mkdirSync(folder)
    expect((await press(app, 'export.save', { ending: '.vcf', folder })).cause.en).toContain('no contacts')
    app.run('export.save', { ending: '.html', folder })
    expect(await press(app, 'export.stop')).toEqual({ step: 'stopped' })
    expect([readdirSync(folder), app.errors]).toEqual([[], []])
  })
})
