import { mkdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createChooser } from '../../src/main/conversation/files/chooser.ts'
import { MOST_FILES } from '../../src/main/storage/folders/listing.ts'
import { openTestApp } from '../support/app.ts'
import { temporaryFolder } from '../support/folders.ts'

/** A home with these in it, oldest first. A name that ends in a slash is a folder. */
function homeWith(...names) {
  const home = temporaryFolder()
  for (const variable of ['HOME', 'USERPROFILE']) vi.stubEnv(variable, home)
  onTestFinished(() => void vi.unstubAllEnvs())
  for (const [index, name] of names.entries()) {
    if (name.endsWith('/')) mkdirSync(join(home, name))
    else writeFileSync(join(home, name), '')
    utimesSync(join(home, name), index + 1, index + 1)
  }
  return home
}

async function look(app, path, endings = ['.ics']) {
  app.run('chooser.look', { path, endings })
  await vi.waitUntil(() => !app.state().chooser.isLooking, { timeout: 20_000 })
  return app.state().chooser
}

const namesOf = (entries) => entries.map(({ name }) => name)

test('it starts at the usual places that she has, by whatever name they go', async () => {
  const home = homeWith('.config/', 'Hämtningar/', 'Desktop/')
  writeFileSync(join(home, '.config', 'user-dirs.dirs'), 'XDG_DOWNLOAD_DIR="$HOME/Hämtningar"\n')
  const { places } = await look(openTestApp(), null)
  expect(places.filter(({ kind }) => kind !== 'drive').map(({ kind, path }) => [kind, path])).toEqual([
    ['downloads', join(home, 'Hämtningar')],
    ['desktop', join(home, 'Desktop')],
    ['home', home],
  ])
})

test('a folder shows its folders, and only the wanted files, newest first', async () => {
  const home = homeWith('old.ics', 'b10/', 'b2/', 'photo.jpg', '.hidden.ics', 'NEW.ICS')
  symlinkSync(join(home, 'nowhere'), join(home, 'broken.ics'))
  const app = openTestApp()
  const { folder } = await look(app, '~')
  expect([namesOf(folder.folders), namesOf(folder.files)]).toEqual([
    ['b2', 'b10'],
    ['NEW.ICS', 'old.ics'],
  ])
  expect((await look(app, home, [])).folder.files).toEqual([])
})

test('a crowded folder shows its newest, and any other file is reached by its name', async () => {
  const home = homeWith(...Array.from({ length: MOST_FILES + 1 }, (_, index) => `${index}.ics`))
  const app = openTestApp()
  const { files, hasMore } = (await look(app, home)).folder
  expect([files.length, files.at(-1).name, hasMore]).toEqual([MOST_FILES, '1.ics', true])
  expect(namesOf((await look(app, `"${join(home, '0.ics')}"`)).folder.files)).toEqual(['0.ics'])
})

test('a wrong name is explained, and she stays where she was', async () => {
  const home = homeWith('photo.jpg')
  const app = openTestApp()
  await look(app, home)
  for (const [path, problem] of [
    ['missing', 'notFound'],
    ['a\0b', 'notFound'],
    ['photo.jpg', 'wrongKind'],
  ])
    expect(await look(app, path)).toMatchObject({ problem, folder: { path: home } })
  expect(app.errors).toEqual([])
})

test('she can leave a slow folder, and its late answer changes nothing', async () => {
  const slow = Promise.withResolvers()
  const answer = async ({ path }) => (path === 'slow' ? slow.promise : { folder: { path } })
  const { handlers, view } = createChooser({ report: vi.fn() }, vi.fn(), answer)
  for (const path of ['slow', 'quick']) handlers['chooser.look']({ path, endings: [] })
  await setImmediate()
  slow.resolve({ folder: { path: 'slow' } })
  await setImmediate()
  expect(view()).toMatchObject({ isLooking: false, folder: { path: 'quick' } })
})
