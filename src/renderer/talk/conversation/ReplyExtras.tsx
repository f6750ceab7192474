import { Info, RotateCcw, Undo2 } from 'lucide-react'
import { taskMessages } from '../../../shared/messages/tools/tasks.ts'
import { steppedSize, type Settings } from '../../../shared/settings.ts'
import { unfinishedNote } from '../../../shared/spoken-form.ts'
import type { MessageView } from '../../../shared/view-state.ts'
import { LANGUAGES, type Offer } from '../../../shared/vocabulary.ts'
import { run, useCatalogue, useView, useWindow, useWordsOf } from '../../connection/store.ts'
import { ThemeChoice } from '../../pages/Appearance.tsx'
import { Button } from '../../primitives/Button.tsx'
import { PhoneNumbers } from '../../primitives/PhoneNumbers.tsx'
import { VoiceOffers } from '../../voice/VoiceSettings.tsx'
import { OpenLetter } from './OpenLetter.tsx'

/** Offers that are more than a plain button. */
const CONTROLS = { openLetter: OpenLetter, voice: VoiceOffers, themes: ThemeChoice }
const isControl = (offer: Offer): offer is keyof typeof CONTROLS => offer in CONTROLS

function Offered({ offer }: { offer: Offer }) {
  const labels = useCatalogue().conversation.offers
  const settings = useView((view) => view.settings)
  if (!isControl(offer)) return <Button onPress={() => take(offer, settings, labels[offer])}>{labels[offer]}</Button>
  const Control = CONTROLS[offer]
  return <Control />
}

function take(offer: Exclude<Offer, keyof typeof CONTROLS>, settings: Settings, label: string): unknown {
  switch (offer) {
    case 'myThings':
      return useWindow.setState({ page: 'things' })
    case 'biggerText':
      return run('settings.change', { textSize: steppedSize(settings.textSize, 1) })
    case 'smallerText':
      return run('settings.change', { textSize: steppedSize(settings.textSize, -1) })
    case 'otherLanguage':
      return run('settings.change', { language: LANGUAGES[LANGUAGES.indexOf(settings.language) + 1] ?? LANGUAGES[0] })
    case 'asTask':
    case 'asTalk':
      return run('message.send', { key: crypto.randomUUID(), text: label })
  }
}

/** What code puts under a reply: numbers to ring, cautions, and buttons. */
export function ReplyExtras({ reply }: { reply: MessageView }) {
  const t = useCatalogue()
  const words = useWordsOf(taskMessages)
  // One press undoes the latest, and the next the one before it.
  const undoable = reply.calls.findLast(({ hasWritten, status }) => hasWritten && status === 'success')
  const notes = [
    ...reply.caveats.map((caveat) => t.conversation.caveats[caveat]),
    unfinishedNote(reply, t),
    reply.calls.some(({ status }) => status === 'undone') && words.wasUndone,
  ].filter((note) => typeof note === 'string')
  const isLatest = useView(({ transcript }) => !transcript.card && transcript.order.at(-1) === reply.id)
  // An answer belongs to the question just asked.
  const offers = reply.offers.filter((offer) => isLatest || (offer !== 'asTask' && offer !== 'asTalk'))
  const canRetry = reply.state !== 'done' && reply.state !== 'writing'

  return (
    <>
      {reply.notes.map((note) => (
        <p key={note} className="text finding" lang={reply.language}>
          {note}
        </p>
      ))}
      {reply.numbers.length > 0 && <PhoneNumbers numbers={reply.numbers} />}
      {notes.map((note) => (
        <p key={note} className="note">
          <Info aria-hidden />
          {note}
        </p>
      ))}
      {(canRetry || undoable || offers.length > 0) && (
        <div className="buttons">
          {undoable && (
            <Button icon={Undo2} onPress={() => run('call.undo', { callId: undoable.id })}>
              {words.undo}
            </Button>
          )}
          {canRetry && (
            <Button icon={RotateCcw} onPress={() => run('reply.retry', { messageId: reply.id })}>
              {t.conversation.tryAgain}
            </Button>
          )}
          {offers.map((offer) => (
            <Offered key={offer} offer={offer} />
          ))}
        </div>
      )}
    </>
  )
}
