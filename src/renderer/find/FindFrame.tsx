import './find.css'
import type { ReactNode } from 'react'
import { Page } from '../pages/Page.tsx'
import { Refusal } from '../primitives/Refusal.tsx'
import { useFind } from './place.ts'

/** What the list of topics, a topic and a conversation have in common. */
export function FindFrame({ title, children }: { title: string; children: ReactNode }) {
  const notice = useFind((state) => state.notice)
  return (
    <Page title={title}>
      <div className="find settling">
        {notice && (
          <p className="inset" role="alert">
            {notice}
          </p>
        )}
        <Refusal />
        {children}
      </div>
    </Page>
  )
}
