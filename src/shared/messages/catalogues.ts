import type { Language } from '../vocabulary.ts'
import { help as enHelp } from './en/help.ts'
import { replies as enReplies } from './en/replies.ts'
import { safety as enSafety } from './en/safety.ts'
import { screen as enScreen } from './en/screen.ts'
import { help as svHelp } from './sv/help.ts'
import { replies as svReplies } from './sv/replies.ts'
import { safety as svSafety } from './sv/safety.ts'
import { screen as svScreen } from './sv/screen.ts'

const en = { ...enScreen, help: enHelp, replies: enReplies, safety: enSafety }

/** English gives the shape, so a missing translation fails the type check. */
export type Catalogue = typeof en

export const catalogues: Record<Language, Catalogue> = {
  en,
  sv: { ...svScreen, help: svHelp, replies: svReplies, safety: svSafety },
}
