import { isAbsolute, join, relative } from 'node:path'

export const SCHEME = 'app'
export const HOME = `${SCHEME}://linden/index.html`

/** Node gives a custom scheme the origin "null", so the parts are compared. */
export function isOwnPage(address: string): boolean {
  const url = URL.parse(address)
  return url?.protocol === `${SCHEME}:` && url.host === 'linden'
}

/** Only the top frame of our own page may give commands. */
export function isTrustedSender(frame: { url: string; parent: unknown } | null): boolean {
  return frame !== null && frame.parent === null && isOwnPage(frame.url)
}

/** Our own page may write to the clipboard and use the microphone, and that is all. */
export function isPermitted(permission: string, address: string, media: string[] = []): boolean {
  const isMicrophone = permission === 'media' && media.length === 1 && media[0] === 'audio'
  return (permission === 'clipboard-sanitized-write' || isMicrophone) && isOwnPage(address)
}

/** The link to hand to her mail program, or null. Other fields are refused, since some programs attach files by them. */
export function mailLinkOf(address: string): string | null {
  const url = URL.parse(address)
  if (url?.protocol !== 'mailto:') return null
  return url.searchParams.keys().every((field) => field === 'subject' || field === 'body') ? url.href : null
}

/** The file that an address stands for, or null if it is not within the renderer's folder. */
export function fileFor(address: string, folder: string): string | null {
  if (!isOwnPage(address)) return null
  const path = join(folder, new URL(address).pathname)
  const within = relative(folder, path)
  return within && !within.startsWith('..') && !isAbsolute(within) ? path : null
}

/** The first of Chromium's routes, such as "PROXY cache:8080; DIRECT", as an address. Node can use no SOCKS proxy. */
export function proxyIn(routes: string): string | null {
  const [, kind, host] = /^(PROXY|HTTPS) ([^;\s]+)/.exec(routes) ?? []
  return host ? `${kind === 'HTTPS' ? 'https' : 'http'}://${host}` : null
}
