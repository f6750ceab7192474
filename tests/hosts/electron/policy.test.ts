import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import {
  fileFor,
  HOME,
  isPermitted,
  isTrustedSender,
  mailLinkOf,
  proxyIn,
} from '../../../src/main/hosts/electron/policy.ts'

const FOLDER = resolve('out/renderer')
const FOREIGN = [
  'https://linden/index.html',
  'app://linden.example/index.html',
  'app://linden@elsewhere/index.html',
  'app://linden:1/index.html',
  'file:///index.html',
  'about:blank',
  '',
]

test('our own page may give commands, but not a frame within it, nor one that has gone', () => {
  const top = { url: HOME, parent: null }
  expect([top, { url: HOME, parent: top }, null].map(isTrustedSender)).toEqual([true, false, false])
})

test.each(FOREIGN)('"%s" may give no command and is given no file', (url) => {
  expect(isTrustedSender({ url, parent: null })).toBe(false)
  expect(fileFor(url, FOLDER)).toBeNull()
})

test('only our own page may write to the clipboard, and it may not read it', () => {
  expect([HOME, ...FOREIGN].filter((url) => isPermitted('clipboard-sanitized-write', url))).toEqual([HOME])
  expect(isPermitted('clipboard-read', HOME)).toBe(false)
})

test('only our own page may use the microphone, and never with the camera or the screen', () => {
  expect([HOME, ...FOREIGN].filter((url) => isPermitted('media', url, ['audio']))).toEqual([HOME])
  expect([[], ['video'], ['audio', 'video'], ['unknown']].some((media) => isPermitted('media', HOME, media))).toBe(
    false,
  )
  expect(isPermitted('display-capture', HOME, ['audio'])).toBe(false)
})

test.each(['mailto:karin@example.org?subject=Hej&body=Tack%20%26%20hej', 'mailto:?body=Hello'])(
  '%s opens in the mail program as it is',
  (link) => expect(mailLinkOf(link)).toBe(link),
)

test.each([...FOREIGN, 'tel:123', 'mailto:karin@example.org?attach=notes.txt'])('"%s" opens no program', (link) => {
  expect(mailLinkOf(link)).toBeNull()
})

test('an address stands for a file in the renderer’s folder', () => {
  expect(fileFor('app://linden/assets/index.js?v=1#top', FOLDER)).toBe(resolve(FOLDER, 'assets/index.js'))
  expect(fileFor('app://linden/', FOLDER)).toBeNull()
})

test.each(['../main/cli.js', '%2e%2e/main/cli.js', '..%2fmain%2fcli.js', '..\\main\\cli.js', '/main/cli.js'])(
  'the path %s does not lead out of that folder',
  (path) => {
    expect((fileFor(`app://linden/${path}`, FOLDER) ?? FOLDER).startsWith(FOLDER)).toBe(true)
  },
)

test.each([
  ['DIRECT', null],
  ['DIRECT; PROXY cache:8080', null],
  ['SOCKS5 cache:1080', null],
  ['PROXY cache:8080;DIRECT', 'http://cache:8080'],
  ['HTTPS [::1]:443', 'https://[::1]:443'],
])('where the system says "%s", a download goes through %s', (routes, proxy) => expect(proxyIn(routes)).toBe(proxy))
