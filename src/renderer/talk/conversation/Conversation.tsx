import './Conversation.css'
import { useCatalogue } from '../../connection/store.ts'
import { CardBanner } from './CardBanner.tsx'
import { Composer } from './Composer.tsx'
import { Deleted } from './Deleting.tsx'
import { InShort, useInShort } from './InShort.tsx'
import { ModelNotice } from './ModelNotice.tsx'
import { Transcript } from './Transcript.tsx'

export function Conversation() {
  const t = useCatalogue()
  const { text, toggle } = useInShort()
  return (
    <section className="conversation" aria-label={t.conversation.heading}>
      <ModelNotice />
      <CardBanner isShort={text !== null} onToggle={toggle} />
      {text === null ? <Transcript /> : <InShort text={text} />}
      <Deleted />
      <Composer />
    </section>
  )
}
