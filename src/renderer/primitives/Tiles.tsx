import type { LucideIcon } from 'lucide-react'
import { Button } from './Button.tsx'

interface Props<Name> {
  tiles: { name: Name; icon: LucideIcon; title: string; about: string }[]
  onPress: (name: Name) => void
}

/** A page's parts, each with a line on what is there. */
export function Tiles<Name extends string>({ tiles, onPress }: Props<Name>) {
  return (
    <ul className="things-menu settling">
      {tiles.map(({ name, icon: Icon, title, about }) => (
        <li key={name}>
          <Button look="tile" onPress={() => onPress(name)}>
            <b>
              <Icon aria-hidden />
              {title}
            </b>
            {about}
          </Button>
        </li>
      ))}
    </ul>
  )
}
