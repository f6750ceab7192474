import { readFile } from 'node:fs/promises'
import { lookup } from 'mrmime'
import type { Settings } from '../../../shared/settings.ts'
import { frontPage, PAGE_HEADERS, rendererFolder } from '../pages.ts'
import { fileFor, HOME } from './policy.ts'

/** By Node's own reading, which sees into Electron's archive whatever the fuses allow `file:` addresses. */
export async function servePage({ url }: Request, settings: Settings): Promise<Response> {
  const file = fileFor(url, rendererFolder())
  const body = url === HOME ? frontPage(settings) : file && (await readFile(file).catch(() => null))
  if (!body) return new Response(null, { status: 404 })
  return new Response(body, { headers: { 'content-type': lookup(url) ?? 'application/octet-stream', ...PAGE_HEADERS } })
}
