import { messageCuesOf } from '../../language/message.ts'
import { READ_LENGTH } from '../../language/text.ts'
import type { Tool } from '../tool.ts'
import { addDraft, changeDraft, readDrafts, removeDraft } from './actions.ts'
import type { MessageDraft } from './draft.ts'
import { amendHandling, beginHandling, nextInHandling } from './handling.ts'
import { verbFor } from './verb.ts'
import { amendWriting, beginWriting, nextInWriting } from './writing.ts'

export const message: Tool<MessageDraft> = {
  actions: [addDraft, readDrafts, changeDraft, removeDraft],

  begin(request, scene) {
    const text = request.text.slice(0, READ_LENGTH).trim()
    const verb = verbFor(text, request.verb, scene)
    return verb === 'add' || verb === 'outside' ? beginWriting(text, verb, scene) : beginHandling(text, verb, scene)
  },

  amend(draft, reply, scene) {
    const { about } = reply
    const text = reply.text.slice(0, READ_LENGTH).trim()
    const isPlainlyContent = about === 'content' && messageCuesOf[scene.language].reporting.test(text)
    if (reply.isAside && about !== 'edit' && !isPlainlyContent) return null
    return 'ids' in draft ? amendHandling(draft, text, about, scene) : amendWriting(draft, text, about, scene)
  },

  next: (draft, scene) => ('ids' in draft ? nextInHandling(draft, scene) : nextInWriting(draft, scene)),

  follow(done, text, scene) {
    if (done.verb === 'remove' || !messageCuesOf[scene.language].followUp.test(text)) return null
    const ids =
      'ids' in done
        ? done.ids
        : scene.things.drafts
            .all()
            .slice(-1)
            .map(({ id }) => id)
    const draft: MessageDraft = {
      verb: 'change',
      request: text.slice(0, READ_LENGTH),
      ids,
      wantsAll: false,
      name: null,
    }
    return 'call' in nextInHandling(draft, scene) ? draft : null
  },
}
