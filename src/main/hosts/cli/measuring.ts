import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { MAX_MESSAGE_LENGTH } from '../../../shared/limits.ts'
import { LANGUAGES } from '../../../shared/vocabulary.ts'
import { languageOf } from '../../language/cues.ts'
import { requestsIn, toolOf } from '../../understanding/requests.ts'
import { firstMoment } from '../../understanding/when/moment.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import { analyse, analyseWithSummaries } from '../../conversation/files/analysis.ts'
import { transcriptSchema } from '../../exchange/transcript.ts'
import { forkUnderNode } from '../../inference/fork.ts'
import { createModels } from '../../inference/models.ts'
import { IN_MEMORY } from '../../storage/database.ts'
import { keyFileIn } from '../../storage/lock/key-file.ts'
import { openSettingsFile } from '../../storage/settings-file.ts'
import { DATABASE_FILE, openStore } from '../../storage/store.ts'
import { lockFolder } from '../../storage/folder-lock.ts'
import { createReader } from '../../understanding/reader.ts'
import { DEFAULT_DATA_FOLDER, defaultSettings, modelSource } from '../environment.ts'
import { withoutHerWords } from '../report.ts'
import { startUpError, type LaunchOptions } from '../open-app.ts'
import { mapJsonLines } from './lines.ts'

const id = z.unknown().optional()

function settingsFor({ data = DEFAULT_DATA_FOLDER, language, country }: LaunchOptions) {
  return {
    ...openSettingsFile(data, defaultSettings()).read(),
    ...(language && { language }),
    ...(country && { country }),
  }
}

function openModels(resources: DisposableStack, chat: string | undefined) {
  const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat })
  resources.defer(models.close)
  if (models.status().phase === 'missing') {
    const loss =
      chat === 'none'
        ? 'The embedding model has not been fetched, so this goes by the words alone.'
        : 'A model has not been fetched, so this does without it.'
    console.error(`${loss} Run: linden models fetch`)
  }
  return models
}

/** What each message would be taken for. Nothing is run or stored; a named folder with no lock only lends its corrections. */
export async function understand(options: LaunchOptions): Promise<void> {
  using resources = new DisposableStack()
  const { embedder } = openModels(resources, 'none')
  const { data } = options
  const database =
    data && existsSync(join(data, DATABASE_FILE)) && !keyFileIn(data).exists() ? join(data, DATABASE_FILE) : IN_MEMORY
  try {
    if (data && database !== IN_MEMORY) resources.defer(lockFolder(data))
  } catch (error) {
    throw startUpError(error, options)
  }
  const store = openStore(database, { vectorModel: embedder.id, now: Date.now })
  resources.defer(store.close)
  const read = createReader(store)
  const settings = settingsFor(options)

  await mapJsonLines(
    z.object({ id, text: z.string().max(MAX_MESSAGE_LENGTH), language: z.enum(LANGUAGES).nullish() }),
    async (line) => {
      const vector = await embedder.embed(line.text)
      const { category, safety, intents, odds } = read(line.text, vector)
      const intent = intents[category]
      const tool = toolOf(intent)
      const language = line.language ?? languageOf(line.text, settings.language)
      const reference = { now: options.now ?? Date.now(), language, country: settings.country }
      const [first] = tool ? requestsIn(line.text, tool, vector, reference) : []
      const when = first ? firstMoment(readWhen(first.text, reference), reference.now) : null
      return {
        id: line.id ?? null,
        category,
        tool: first?.tool ?? null,
        safety,
        when,
        intent,
        confidence: Math.round(odds[category] * 100) / 100,
      }
    },
  )
}

export async function analyze(options: LaunchOptions & { summaries?: boolean }): Promise<void> {
  using resources = new DisposableStack()
  const models = openModels(resources, options.summaries ? options.model : 'none')
  const settings = { ...settingsFor(options), embedder: models.embedder }
  const chat = models.chat()
  const report = (error: unknown) =>
    console.error(`The model failed, so its summary is a quotation: ${withoutHerWords(error)}`)
  const summariser = chat && { chat, report, signal: new AbortController().signal }

  await mapJsonLines(transcriptSchema, async ({ id, messages }) => ({
    id: id ?? null,
    ...(options.summaries
      ? await analyseWithSummaries(messages, settings, summariser)
      : { beats: await analyse(messages, settings) }),
  }))
}
