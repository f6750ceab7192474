import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import type { z } from 'zod'
import { OWNER_ONLY } from './private-files.ts'

export class InvalidFileError extends Error {
  override name = 'InvalidFileError'
  readonly path: string

  constructor(path: string, options: ErrorOptions) {
    super(`${path} does not hold what it should.`, options)
    this.path = path
  }
}

/** A small file that is read with no database open, and is replaced whole or not at all. */
export function jsonFile<Schema extends z.ZodType>(path: string, schema: Schema) {
  return {
    exists: () => existsSync(path),
    read(): z.output<Schema> | null {
      if (!existsSync(path)) return null
      try {
        return schema.parse(JSON.parse(new TextDecoder().decode(readFileSync(path))))
      } catch (cause) {
        throw new InvalidFileError(path, { cause })
      }
    },
    write(value: z.input<Schema>): void {
      writeFileSync(`${path}.new`, JSON.stringify(value, null, 2), { mode: OWNER_ONLY, flush: true })
      renameSync(`${path}.new`, path)
    },
    remove: () => rmSync(path, { force: true }),
  }
}
