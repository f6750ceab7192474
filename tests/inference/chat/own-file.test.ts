import { existsSync, globSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { adoptFile } from '../../../src/main/inference/chat/own-file.ts'
import { temporaryFolder } from '../../support/folders.ts'
import { quietly, standIn, stopButton } from '../small-catalogue.ts'

/** On Linux this is a drive of its own, as a stick is. */
const OTHER_DRIVE = '/dev/shm'
const fail = () => Promise.reject(new Error('Out of memory'))

function setUp() {
  const stick = mkdtempSync(join(OTHER_DRIVE, 'linden-test-'))
  onTestFinished(() => rmSync(stick, { recursive: true }))
  const [path, copies] = [join(stick, 'model.gguf'), temporaryFolder()]
  writeFileSync(path, 'weights')
  return {
    choose: (calls, options = quietly) => adoptFile(standIn(calls), path, copies, options),
    kept: () => globSync('*/*', { cwd: copies }),
  }
}

describe.runIf(existsSync(OTHER_DRIVE))('the copy of a file on a stick', () => {
  test('is kept when she presses Stop while it is tried', async () => {
    const { choose, kept } = setUp()
    const { options, press } = stopButton()
    await expect(choose({ load: press }, options)).rejects.toMatchObject({ name: 'AbortError' })
    expect(kept()).toHaveLength(1)
  })

  test('is removed if it never loads, but not once it has chatted', async () => {
    const { choose, kept } = setUp()
    await expect(choose({ load: fail })).rejects.toThrow('would not start')
    expect(kept()).toEqual([])

    const live = await choose({})
    await expect(choose({ load: fail })).rejects.toThrow('would not start')
    expect(existsSync(live.path)).toBe(true)
  })
})
