import { languageOf } from '../../src/main/language/cues.ts'
import { intentInput } from '../../src/main/understanding/features.ts'
import { VERBS, type Verb } from '../../src/main/understanding/verbs.ts'
import { isFitted, readMessages, readRequests } from './examples.ts'
import { INTENT_SETTINGS } from './intents.ts'
import { train } from './train.ts'
import { vectorsOf } from './vectors.ts'

const PUBLIC_VERBS: Record<string, Verb> = {
  set: 'add',
  createoradd: 'add',
  addcontact: 'add',
  sendemail: 'add',
  query: 'read',
  querycontact: 'read',
  remove: 'remove',
}

export async function fitVerbs(publicData: string): Promise<void> {
  const rows = [
    ...readMessages('models/examples').map(({ text, verb }) => ({ text, verb, weight: 1 })),
    ...['hwu64', 'massive-sv']
      .flatMap((set) => readRequests(publicData, set).filter(isFitted))
      .map(({ text, tool, sourceIntent = '' }) => ({
        text,
        verb: tool && PUBLIC_VERBS[sourceIntent.split('_')[1] ?? ''],
        weight: 0.4,
      })),
  ]
  const vectorOf = await vectorsOf(rows.map(({ text }) => text))
  const examples = rows.flatMap(({ text, verb, weight }) =>
    verb
      ? { targets: [VERBS.indexOf(verb)], weight, ...intentInput(text, vectorOf(text), languageOf(text, 'en')) }
      : [],
  )
  const size = {
    bagRows: 2 ** 17,
    bagColumns: 5,
    pieceRows: 2 ** 15,
    filters: 128,
    numericUnits: 32,
    hiddenUnits: 32,
    epochs: 10,
  }
  train(examples, { ...INTENT_SETTINGS, ...size, outputs: VERBS.length, families: [...VERBS] }, 'verbs')
}
