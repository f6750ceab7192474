import { join } from 'node:path'
import type { FileSet } from 'electron-builder'
import { modelSource } from '../src/main/hosts/environment.ts'
import { catalogue } from '../src/main/inference/catalogue.ts'
import { forkUnderNode } from '../src/main/inference/fork.ts'
import { prepareGguf } from '../src/main/inference/gguf/prepare.ts'
import { openLibrary } from '../src/main/inference/library.ts'
import { verify } from '../src/main/inference/verify.ts'

const { embedding } = catalogue
const { signal } = new AbortController()
const library = openLibrary({ ...modelSource(), prepare: (...job) => prepareGguf(forkUnderNode, ...job) })

/** The embedding model goes inside, so that tasks, help and search work before any download. */
export const bundledModel: FileSet = {
  from: library.folderOf(embedding),
  to: `models/${embedding.id}`,
  filter: embedding.files.map(({ path }) => path),
}

export const fetchBundledModel = () => library.fetchBest([embedding], { onProgress: () => undefined, signal })

/** Checks the packed copy, since that is the one she will get. */
export async function checkBundledModel(resources: string): Promise<void> {
  const { state, damaged } = await verify(embedding, join(resources, 'models', embedding.id), signal)
  if (state === 'sound') return
  throw new Error(
    `The packed model is ${state}. Delete ${library.folderOf(embedding)}, and pack again. ${damaged.join(' ')}`,
  )
}
