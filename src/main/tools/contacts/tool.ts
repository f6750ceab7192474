import type { Tool } from '../tool.ts'
import { addContact, changeContact, readContacts, removeContacts } from './actions.ts'
import type { ContactDraft } from './draft.ts'
import { readFollowUp, readReply, readRequest } from './reading.ts'
import { nextStep } from './steps.ts'

export const contacts: Tool<ContactDraft> = {
  actions: [addContact, readContacts, changeContact, removeContacts],
  begin: readRequest,
  amend: readReply,
  next: nextStep,
  follow: readFollowUp,
}
