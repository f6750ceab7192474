import { packagingFor } from './packaging.ts'

// A secret that is not set reaches a workflow as an empty string, which electron-builder would open as a certificate.
if (!process.env.CSC_LINK?.trim()) delete process.env.CSC_LINK

// Native packages are installed for one platform, so each installer is made on its own.
export default packagingFor(process)
