import './print.css'
import { Printer } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { createPortal, flushSync } from 'react-dom'
import { Button } from '../primitives/Button.tsx'
import type { Description } from '../../shared/describe-thing.ts'
import { Described } from './Described.tsx'
import { useWording } from './wording.ts'

/** Prints a sheet of its own rather than the window, so that paper gets large type and no buttons. */
export function SheetButton({ label, children }: { label: string; children: ReactNode }) {
  const [isPrinting, setPrinting] = useState(false)

  function print(): void {
    flushSync(() => {
      // Electron does not always say that printing is over, and the last sheet must not be printed with this one.
      window.dispatchEvent(new Event('afterprint'))
      setPrinting(true)
    })
    window.addEventListener('afterprint', () => setPrinting(false), { once: true })
    window.print()
  }

  return (
    <>
      <Button icon={Printer} onPress={print}>
        {label}
      </Button>
      {isPrinting && createPortal(<div className="sheet">{children}</div>, document.body)}
    </>
  )
}

export function PrintButton({ heading, rows }: { heading?: string; rows: Description[] }) {
  return (
    <SheetButton label={useWording().t.print}>
      {heading && <h2>{heading}</h2>}
      {rows.map((row, index) => (
        <Described key={index} {...row} />
      ))}
    </SheetButton>
  )
}
