import './Button.css'
import type { LucideIcon } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { Button as AriaButton } from 'react-aria-components'

export const REPEAT_MS = 1000

interface Props {
  /** An icon never stands alone. */
  children: ReactNode
  icon?: LucideIcon
  look?: 'plain' | 'primary' | 'go' | 'danger' | 'tile' | 'quiet'
  isCurrent?: boolean
  isExpanded?: boolean
  /** Only for a button that sees to repeats itself. */
  allowsRepeat?: boolean
  onPress: () => unknown
}

/** Acts on release, and once: an unsteady hand often presses twice. */
export function Button({ children, icon: Icon, look = 'plain', isCurrent, isExpanded, allowsRepeat, onPress }: Props) {
  const lastPress = useRef(-Infinity)

  function press(): void {
    if (!allowsRepeat && performance.now() - lastPress.current < REPEAT_MS) return
    lastPress.current = performance.now()
    onPress()
  }

  return (
    <AriaButton
      className={`button ${look}`}
      aria-current={isCurrent || undefined}
      aria-expanded={isExpanded}
      onPress={press}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </AriaButton>
  )
}
