import type { Finding, Grade } from '../../../shared/checkup-view.ts'
import { findings as en, type FindingWords } from '../../../shared/messages/en/findings.ts'
import { findings as sv } from '../../../shared/messages/sv/findings.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { worded } from '../../../shared/worded.ts'

type Saying = (t: FindingWords, language: Language) => string[]

export function finding(grade: Grade, saying: Saying, figures: Finding['figures'] = {}): Finding {
  const part = (index: number) => worded({ en, sv }, (t, language) => saying(t, language)[index] ?? '')
  return { grade, says: part(0), next: part(1).en ? part(1) : null, figures }
}

/** An error's message may name a folder, and so her. Only the system's or SQLite's code is told. */
export function codeOf(error: unknown): string {
  const { code } = (error ?? {}) as { code?: unknown }
  return typeof code === 'string' && /^(?:E[A-Z]+|SQLITE_[A-Z_]+)$/.test(code) ? code : 'UNKNOWN'
}
