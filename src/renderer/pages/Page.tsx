import './Page.css'
import { ArrowLeft } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { useCatalogue, useWindow } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'

/** A page under the top bar rather than a dialog over it, so that "Emergency numbers" is always within reach. */
export function Page({ title, children }: { title: string; children: ReactNode }) {
  const t = useCatalogue()
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => heading.current?.focus(), [])

  return (
    <div className="page">
      <section>
        <header>
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <Button icon={ArrowLeft} look="primary" onPress={() => useWindow.setState({ page: 'talk' })}>
            {t.backToConversation}
          </Button>
        </header>
        {children}
      </section>
    </div>
  )
}
