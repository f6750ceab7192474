import { Copy, Mail } from 'lucide-react'
import { useState } from 'react'
import type { Thing } from '../../shared/things.ts'
import { Button } from '../primitives/Button.tsx'
import { useWording } from './wording.ts'

/** Every part is encoded, so that nothing in a draft can add a recipient or a header. */
function mailLink({ email, body }: Thing<'drafts'>): string {
  const encoded = (text: string) => encodeURIComponent(text.toWellFormed())
  return `mailto:${encoded(email ?? '').replace('%40', '@')}?body=${encoded(body.replaceAll(/\r?\n/g, '\r\n'))}`
}

export function DraftButtons({ draft }: { draft: Thing<'drafts'> }) {
  const t = useWording().t.drafts
  const [outcome, setOutcome] = useState('')

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(draft.body)
      setOutcome(t.copied)
    } catch {
      setOutcome(t.notCopied)
    }
  }

  return (
    <>
      <Button icon={Copy} onPress={copy}>
        {t.copy}
      </Button>
      <a className="button" href={mailLink(draft)}>
        <Mail aria-hidden />
        {t.mail}
      </a>
      <p className="outcome" role="status">
        {outcome}
      </p>
    </>
  )
}
