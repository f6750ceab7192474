import { z } from 'zod'
import { draftMessages } from '../../../shared/messages/tools/message.ts'
import { thingSchemas, type Fields } from '../../../shared/things.ts'
import { defineAction, type Receipt, type Setting } from '../action.ts'

const saved = thingSchemas.drafts.extend({ id: z.int() })

function shown(drafts: Fields<'drafts'>[], { language }: Setting): Receipt {
  const t = draftMessages[language]
  const texts = drafts.flatMap(({ to, email, body }) => [t.to(email && email !== to ? `${to} (${email})` : to), body])
  return {
    text: [...texts, t.notSent].join('\n\n'),
    title: drafts.length === 1 && drafts[0] ? t.title(drafts[0].to) : t.listTitle,
  }
}

export const addDraft = defineAction({
  name: 'message.add',
  category: 'generation',
  input: thingSchemas.drafts,
  access: { drafts: 'write' },
  run(draft, { drafts }) {
    drafts.add(draft)
    return [draft]
  },
  receipt: shown,
})

export const readDrafts = defineAction({
  name: 'message.read',
  category: 'search',
  input: z.object({ ids: z.array(z.int()) }),
  access: { drafts: 'read' },
  run: ({ ids }, { drafts }) => ids.flatMap((id) => drafts.get(id) ?? []),
  receipt: shown,
})

export const changeDraft = defineAction({
  name: 'message.change',
  category: 'generation',
  input: saved,
  access: { drafts: 'write' },
  run({ id, ...draft }, { drafts }) {
    drafts.change(id, draft)
    return [draft]
  },
  receipt: shown,
})

export const removeDraft = defineAction({
  name: 'message.remove',
  category: 'generation',
  input: saved,
  access: { drafts: 'write' },
  propose: ({ to, body }, { language }) => ({
    ...draftMessages[language].remove,
    details: [draftMessages[language].to(to), ...body.split('\n').filter(Boolean)],
  }),
  run({ id, to }, { drafts }) {
    drafts.remove(id)
    return to
  },
  receipt: (to, { language }) => ({
    text: draftMessages[language].removed(to),
    title: draftMessages[language].removedTitle(to),
  }),
})
