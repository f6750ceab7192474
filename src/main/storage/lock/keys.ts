import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, randomInt, scrypt } from 'node:crypto'
import { promisify } from 'node:util'
import { z } from 'zod'

/** Figures only, which poor sight cannot take for letters. Forty of them hold 132 bits. */
const RECOVERY_DIGITS = 40
/** OWASP's figures for scrypt: 128 MB, and a third of a second. Electron's crypto has no Argon2. */
const COST = { N: 2 ** 17, r: 8, p: 1 }
const MOST_MEMORY = 2 ** 30

/** The recovery key, sealed by her password. */
export const sealedKeySchema = z.object({
  version: z.literal(1),
  cost: z.object({ N: z.int(), r: z.int(), p: z.int() }),
  salt: z.hex(),
  nonce: z.hex(),
  sealed: z.hex(),
  tag: z.hex(),
  /** Tells a mistyped recovery key from a damaged database. */
  check: z.hex(),
})

export type SealedKey = z.infer<typeof sealedKeySchema>

export const newRecoveryKey = () => Array.from({ length: RECOVERY_DIGITS }, () => randomInt(10)).join('')

export const digitsOf = (written: string) => written.replaceAll(/\D/g, '')

function derived(recoveryKey: string, purpose: string): string {
  return Buffer.from(hkdfSync('sha256', digitsOf(recoveryKey), '', `linden ${purpose}`, 32)).toString('hex')
}

/** It follows from the recovery key alone, so the printed sheet opens a backup on any computer. */
export const databaseKeyOf = (recoveryKey: string) => derived(recoveryKey, 'database')

/** A stray space, or another keyboard's way of making "å", must not lock her out. */
function stretched(password: string, { salt, cost }: Pick<SealedKey, 'salt' | 'cost'>): Promise<Buffer> {
  const stretch = promisify<string, Buffer, number, object, Buffer>(scrypt)
  return stretch(password.trim().normalize('NFKC'), Buffer.from(salt, 'hex'), 32, { ...cost, maxmem: MOST_MEMORY })
}

export async function seal(recoveryKey: string, password: string): Promise<SealedKey> {
  const stretching = { cost: COST, salt: randomBytes(16).toString('hex') }
  const nonce = randomBytes(12)
  const cipher = createCipheriv('aes-256-gcm', await stretched(password, stretching), nonce)
  return {
    version: 1,
    ...stretching,
    nonce: nonce.toString('hex'),
    sealed: cipher.update(recoveryKey, 'utf8', 'hex') + cipher.final('hex'),
    tag: cipher.getAuthTag().toString('hex'),
    check: derived(recoveryKey, 'check'),
  }
}

/** Gives the recovery key, or null if `secret` is neither that nor the password. */
export async function unseal(key: SealedKey, secret: string): Promise<string | null> {
  if (derived(secret, 'check') === key.check) return digitsOf(secret)
  const decipher = createDecipheriv('aes-256-gcm', await stretched(secret, key), Buffer.from(key.nonce, 'hex'))
  decipher.setAuthTag(Buffer.from(key.tag, 'hex'))
  try {
    return decipher.update(key.sealed, 'hex', 'utf8') + decipher.final('utf8')
  } catch {
    return null
  }
}
