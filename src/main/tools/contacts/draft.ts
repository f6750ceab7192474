import type { Fields } from '../../../shared/things.ts'
import type { Verb } from '../../understanding/verbs.ts'
import type { Field } from './details.ts'

export interface ContactDraft {
  verb: Verb
  /** Her request, kept because a partial change ("it ends in 48") can be read only once the contact is known. */
  request: string
  /** Whom she spoke of, whether saved or not. */
  person: { name: string; relation: string | null } | null
  /** The saved contacts that she may mean. */
  ids: number[]
  /** Whether she means those in `ids`, all of them, rather than perhaps one. */
  isSettled: boolean
  /** The detail that she wants to see, add or change. */
  field: Field | null
  values: Partial<Fields<'contacts'>>
}
