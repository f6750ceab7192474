import type { BackupProblem } from '../../../shared/backups-view.ts'
import { isTooNew } from '../migrate.ts'

export class BackupError extends Error {
  override name = 'BackupError'
  readonly problem: BackupProblem

  constructor(problem: BackupProblem, cause?: unknown) {
    super(problem, { cause })
    this.problem = problem
  }
}

export function failAs(problem: BackupProblem): (cause: Error) => never {
  return (cause) => {
    throw new BackupError(isTooNew(cause) ? 'tooNew' : problem, cause)
  }
}
