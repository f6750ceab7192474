import { ArrowDown, ArrowLeft } from 'lucide-react'
import { run, useCatalogue, useWindow } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { useFind, useFindWording } from './place.ts'

/** Shown only on what she has opened from Find. */
export function WayBack() {
  const { t } = useFindWording()
  const { ledTo, place } = useFind()
  if (!ledTo) return null
  return (
    <Button icon={ArrowLeft} onPress={() => useWindow.setState({ page: 'find' })}>
      {place.conversationId ? t.backToCards : t.back}
    </Button>
  )
}

/** For a message in the conversation in hand, which is shown without a card's banner. */
export function WayBackBanner() {
  const t = useCatalogue()
  const isShown = useFind(({ ledTo }) => ledTo === 'talk')
  if (!isShown) return null
  return (
    <header className="banner">
      <span />
      <WayBack />
      <Button icon={ArrowDown} look="primary" onPress={() => run('transcript.now', {})}>
        {t.conversation.backToNow}
      </Button>
    </header>
  )
}
