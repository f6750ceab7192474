import type { PageKind } from '../../shared/things-view.ts'
import type { Thing } from '../../shared/things.ts'
import { ThingRow } from './ThingRow.tsx'

interface Props<Of extends PageKind> {
  kind: Of
  things: Thing<Of>[] | undefined
  onChange: (thing: Thing<Of>) => unknown
  onRemove: (id: number) => Promise<void>
}

export function ThingRows<Of extends PageKind>({ kind, things, onChange, onRemove }: Props<Of>) {
  return (
    <ul>
      {things?.map((thing) => (
        <ThingRow
          key={thing.id}
          kind={kind}
          thing={thing}
          onChange={() => onChange(thing)}
          onRemove={() => onRemove(thing.id)}
        />
      ))}
    </ul>
  )
}
