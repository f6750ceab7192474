import './Page.css'
import { ArrowLeft } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { isShut } from '../../shared/access-view.ts'
import { useAccessWords } from '../access/wording.ts'
import { useCatalogue, useView, useWindow } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { useSetUpWords } from '../set-up/wording.ts'

/** A page under the top bar rather than a dialog over it, so that "Emergency numbers" is always within reach. */
export function Page({ title, children }: { title: string; children: ReactNode }) {
  const t = useCatalogue()
  const { backToSetUp } = useSetUpWords()
  const isSettingUp = useView(({ settings }) => settings.setUpStep)
  const { cancel } = useAccessWords()
  const isHidden = useView(({ closed }) => isShut(closed))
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
            {isHidden ? cancel : isSettingUp ? backToSetUp : t.backToConversation}
          </Button>
        </header>
        {children}
      </section>
    </div>
  )
}
