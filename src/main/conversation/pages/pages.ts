import type { InTurn } from '../../../shared/one-at-a-time.ts'
import type { Policy } from '../../../shared/policy.ts'
import type { DatabaseFile } from '../../storage/database.ts'
import { createCheckup } from '../checkup/checkup.ts'
import type { Core } from '../core.ts'
import { NO_DESKTOP, type Desktop } from '../desktop.ts'
import { createDeleteQuestion } from '../erasing/delete-question.ts'
import type { Eraser } from '../erasing/erasing.ts'
import { createChooser } from '../files/chooser.ts'
import { createFilePages } from '../files/file-pages.ts'
import type { ImportParts } from '../files/import-page.ts'
import type { Access } from '../household/access.ts'
import type { Backups } from '../household/backing-up.ts'
import { createDictation } from './dictation.ts'
import { createLookingBack } from './looking-back.ts'
import type { ModelErrands } from './model-errands.ts'
import { createMyThings } from './my-things.ts'
import { beginSetUpIfNew, createSettingUp } from './setting-up.ts'
import { createTopics } from './topics.ts'

export interface PageOptions {
  file: DatabaseFile
  /** These outlast a profile, and are shown and commanded through whichever is open. */
  backups: Pick<Backups, 'view' | 'handlers'>
  access: Pick<Access, 'view' | 'handlers'>
  modelErrands: ModelErrands
  inTurn: InTurn
  /** Only to be told of in a check. */
  policy?: Policy
  desktop?: Desktop
  /** Whether a new folder opens on set-up. */
  offersSetUp?: boolean
  /** Conversations are erased when their last message is older than this. Saved things stay. */
  keepsDays?: number
}

/** What the pages need of the conversation. They ask for none of it while they are being made. */
interface Talk {
  onChange: () => void
  eraser: () => Eraser
  importAll: ImportParts['importAll']
  isAnsweringHer: () => boolean
  idleWork: { pause: () => void; resume: () => void }
}

/** All in the window that is not the conversation: each page's part of the view state, and its commands. */
export function openPages(core: Core, options: PageOptions, { eraser, importAll, ...talk }: Talk) {
  const { file, backups, access, modelErrands, inTurn, policy = {}, keepsDays } = options
  const { onChange } = talk
  if (options.offersSetUp) beginSetUpIfNew(core)
  const settingUp = createSettingUp(core, options.desktop ?? NO_DESKTOP, keepsDays)
  const myThings = createMyThings(core)
  const dictation = createDictation(core, onChange)
  const lookingBack = createLookingBack(core, onChange)
  const topics = createTopics(core, { onChange, erase: (ids) => eraser().conversations(ids) })
  const deleting = createDeleteQuestion(core, (messages) => eraser().messages(messages))
  const chooser = createChooser(core, onChange)
  const exchange = createFilePages(core, { importAll, keepsDays, onChange })
  const checkup = createCheckup(core, {
    ...talk,
    file,
    policy,
    inTurn,
    setUp: settingUp.view,
    loadSpeech: dictation.load,
  })

  return {
    settingUp,
    search: lookingBack.search,
    /** A check leaves the chat model to her. */
    giveWay: checkup.giveWay,
    view: () => ({
      things: myThings.view(),
      access: access.view(),
      backups: backups.view(),
      setUp: settingUp.view(),
      dictation: dictation.view(),
      modelFiles: modelErrands.view(),
      topics: topics.view(),
      deletion: deleting.view(),
      chooser: chooser.view(),
      exchange: exchange.view(),
      checkup: checkup.view(),
      ...lookingBack.view(),
    }),
    handlers: {
      ...myThings.handlers,
      ...backups.handlers,
      ...access.handlers,
      ...settingUp.handlers,
      ...dictation.handlers,
      ...modelErrands.handlers,
      ...lookingBack.handlers,
      ...topics.handlers,
      ...deleting.handlers,
      ...chooser.handlers,
      ...exchange.handlers,
      ...checkup.handlers,
    },
    close: () => [checkup, exchange, chooser, topics, dictation].forEach(({ close }) => close()),
  }
}
