import { setGlobalProxyFromEnv } from 'node:http'
import { getCACertificates, setDefaultCACertificates } from 'node:tls'
import { session } from 'electron'
import { proxyIn } from './policy.ts'

let leaveProxy: (() => void) | undefined

/**
 * Models come by Node's fetch, because Chromium is kept off the network. Node knows nothing of the computer's proxy, or of
 * the certificate that a virus scanner or a care home has installed. Looking for either is left until a download.
 */
export const fetchAsTheSystemDoes: typeof fetch = async (input, init) => {
  const proxy = proxyIn(await session.defaultSession.resolveProxy(new Request(input).url))
  setDefaultCACertificates([...getCACertificates('default'), ...getCACertificates('system')])
  leaveProxy?.()
  leaveProxy = proxy ? setGlobalProxyFromEnv({ HTTP_PROXY: proxy, HTTPS_PROXY: proxy }) : undefined
  return fetch(input, init)
}
