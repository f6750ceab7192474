import { passwordSchema, secretSchema, SHORTEST_PASSWORD } from '../../shared/access-view.ts'
import { LONGEST_NAME, nameSchema } from '../../shared/preferences-view.ts'
import type { Line } from './Form.tsx'
import { useAccessWords } from './wording.ts'

/** The lines that the forms here are made of. */
export function useLines() {
  const t = useAccessWords().fields
  const known = { schema: secretSchema.min(1), problem: t.empty }
  return {
    password: { ...known, label: t.password, isSecret: true },
    secret: { ...known, label: t.secret, isSecret: true },
    recoveryKey: { ...known, label: t.recoveryKey },
    // In plain sight, so that a slip of the finger does not become her password.
    newPassword: { label: t.newPassword, schema: passwordSchema, problem: t.badPassword(SHORTEST_PASSWORD) },
    name: (label: string): Line => ({ label, schema: nameSchema, problem: t.badName(LONGEST_NAME) }),
  }
}
