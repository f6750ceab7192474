import { Info, RotateCcw } from 'lucide-react'
import { TEXT_SIZES, type Settings } from '../../../shared/settings.ts'
import { unfinishedNote } from '../../../shared/spoken-form.ts'
import type { MessageView } from '../../../shared/view-state.ts'
import type { Offer } from '../../../shared/vocabulary.ts'
import { run, useCatalogue, useView } from '../../connection/store.ts'
import { Button } from '../../primitives/Button.tsx'
import { PhoneNumbers } from '../../primitives/PhoneNumbers.tsx'

const stepped = ({ textSize }: Settings, step: number) => ({
  textSize: TEXT_SIZES[TEXT_SIZES.indexOf(textSize) + step] ?? textSize,
})

const OFFERS: Record<Offer, (settings: Settings) => Partial<Settings>> = {
  biggerText: (settings) => stepped(settings, 1),
  smallerText: (settings) => stepped(settings, -1),
  otherLanguage: ({ language }) => ({ language: language === 'en' ? 'sv' : 'en' }),
}

/** What code puts under a reply: numbers to ring, cautions, and buttons. */
export function ReplyExtras({ reply }: { reply: MessageView }) {
  const t = useCatalogue()
  const settings = useView((view) => view.settings)
  const notes = [...reply.caveats.map((caveat) => t.conversation.caveats[caveat]), unfinishedNote(reply, t)].filter(
    Boolean,
  )
  const canRetry = reply.state !== 'done' && reply.state !== 'writing'

  return (
    <>
      {reply.numbers.length > 0 && <PhoneNumbers numbers={reply.numbers} />}
      {notes.map((note) => (
        <p key={note} className="note">
          <Info aria-hidden />
          {note}
        </p>
      ))}
      {(canRetry || reply.offers.length > 0) && (
        <div className="buttons">
          {canRetry && (
            <Button icon={RotateCcw} onPress={() => run('reply.retry', { messageId: reply.id })}>
              {t.conversation.tryAgain}
            </Button>
          )}
          {reply.offers.map((offer) => (
            <Button key={offer} onPress={() => run('settings.change', OFFERS[offer](settings))}>
              {t.conversation.offers[offer]}
            </Button>
          ))}
        </div>
      )}
    </>
  )
}
