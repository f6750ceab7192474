import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { z } from 'zod'
import type { Policy } from '../../shared/policy.ts'
import { InvalidFileError, jsonFile } from '../storage/json-file.ts'

/** Strict, so that a misspelt rule is an error and not a rule that quietly does nothing. */
const policySchema = z.strictObject({
  requireLock: z.boolean().optional(),
  keepConversationsDays: z.int().min(1).optional(),
  modelFolder: z.string().refine(isAbsolute, 'Give the full name of the folder').optional(),
  allowDownloads: z.boolean().optional(),
})

/** Places that only an administrator can write in. */
function policyPath(platform: NodeJS.Platform): string {
  if (platform === 'win32') return String.raw`C:\Program Files\Linden\policy.json`
  return platform === 'darwin' ? '/Library/Application Support/Linden/policy.json' : '/etc/linden/policy.json'
}

/** `LINDEN_POLICY` is for trying a file out, and cannot displace one that is in place. */
export function readPolicy(env = process.env, inPlace = policyPath(process.platform)): Policy {
  const path = existsSync(inPlace) ? inPlace : env.LINDEN_POLICY
  if (!path) return {}
  try {
    const policy = jsonFile(path, policySchema).read()
    if (!policy) throw new Error('There is no such file.')
    return policy
  } catch (error) {
    const cause = error instanceof InvalidFileError ? error.cause : error
    const detail = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message
    throw new Error(`The policy file ${path} cannot be used. ${detail}`, { cause: error })
  }
}
