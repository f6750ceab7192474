import { useEffect, useState } from 'react'
import { VisuallyHidden } from 'react-aria-components'
import { catalogues } from '../../../shared/messages/catalogues.ts'
import { spokenForm } from '../../../shared/spoken-form.ts'
import { rowsOf } from '../../../shared/view-state.ts'
import { useWindow } from '../../connection/store.ts'
import { readIfAutomatic } from '../../voice/ReadAloud.tsx'

const SILENT = { id: 0, source: '', text: '' }

/** Gives a screen reader each new reply once, when it is finished, and never a word at a time. */
export function Announcer() {
  const [spoken, setSpoken] = useState(SILENT)

  useEffect(() => {
    let since = Date.now()
    return useWindow.subscribe(({ view }, { view: before }) => {
      if (!view || view.transcript === before?.transcript) return
      // A reply that has been deleted or emptied must not linger here.
      setSpoken((last) => (view.transcript.byId[last.id]?.text === last.source ? last : SILENT))
      const reply = rowsOf(view.transcript).findLast(({ role, state }) => role === 'assistant' && state !== 'writing')
      if (!reply || (reply.sentAt <= since && before?.writing?.messageId !== reply.id)) return
      since = Math.max(since, reply.sentAt)
      readIfAutomatic(reply, view)
      setSpoken({
        id: reply.id,
        source: reply.text,
        text: spokenForm(reply, catalogues[view.settings.language], view.questions[0]),
      })
    })
  }, [])

  return (
    <VisuallyHidden aria-live="polite">
      <span key={spoken.id}>{spoken.text}</span>
    </VisuallyHidden>
  )
}
