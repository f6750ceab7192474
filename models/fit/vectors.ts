import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { modelSource } from '../../src/main/hosts/environment.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'

/** Embeds texts as the product does. They are remembered beside the models, since a fit embeds some 70,000. */
export async function vectorsOf(texts: string[]): Promise<(text: string) => Float32Array | null> {
  const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat: 'none' })
  const path = join(modelSource().folder, `${models.embedder.id}.fit-cache`)
  const vectors = existsSync(path)
    ? (deserialize(readFileSync(path)) as Map<string, Float32Array | null>)
    : new Map<string, Float32Array | null>()
  const missing = new Set(texts.filter((text) => !vectors.get(text)))
  if (missing.size > 0) {
    await models.fetch()
    for (const text of missing) vectors.set(text, await models.embedder.embed(text))
    writeFileSync(path, serialize(vectors))
  }
  models.close()
  return (text) => vectors.get(text) ?? null
}
