import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

test('every colour comes from the theme, so that none is left behind when it changes', () => {
  const coloured = globSync('src/renderer/**/*.css').filter((path) =>
    /#[\da-f]{3,8}\b|\b(?:rgb|hsl|oklch)\(|\b(?:black|white);/.test(readFileSync(path, 'utf8')),
  )
  expect(coloured).toEqual([expect.stringMatching(/themes\.css$/)])
})
