import { ChevronDown } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { Button } from '../primitives/Button.tsx'
import { useFind, useFindWording } from './place.ts'

interface Props {
  heading?: string
  isGrid?: boolean
  /** Left out when there is no more. */
  onMore?: (() => unknown) | false
  children: ReactNode
}

export function Tiles({ heading, isGrid, onMore, children }: Props) {
  const { t } = useFindWording()
  return (
    <div className="tiles">
      {heading && <h3>{heading}</h3>}
      <ul data-grid={isGrid}>{children}</ul>
      {onMore && (
        <Button icon={ChevronDown} onPress={onMore}>
          {t.more}
        </Button>
      )}
    </div>
  )
}

/** A tile with a `name` leads off the page, and has the focus again when she comes back. */
export function Tile({ name, onPress, children }: { name?: string; onPress: () => unknown; children: ReactNode }) {
  const row = useRef<HTMLLIElement>(null)

  useEffect(() => {
    if (useFind.getState().opened !== name) return
    // After the page has given the focus to its heading.
    const frame = requestAnimationFrame(() => row.current?.querySelector('button')?.focus())
    return () => cancelAnimationFrame(frame)
  }, [name])

  function press(): void {
    useFind.setState({ opened: name ?? null })
    onPress()
  }

  return (
    <li ref={row}>
      <Button look="tile" onPress={press}>
        {children}
      </Button>
    </li>
  )
}
