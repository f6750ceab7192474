import type { LucideIcon } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Button } from '../primitives/Button.tsx'
import { TextField } from '../primitives/TextField.tsx'

interface Props {
  label: string
  value: string
  onChange: (value: string) => void
  /** Said if she presses the button while the line will not do. */
  problem: string | false
  icon: LucideIcon
  action: string
  onSubmit: (line: string) => unknown
  children?: ReactNode
}

/** One line to write, and a button or Enter to use it. */
export function LineForm({ label, value, onChange, problem, icon, action, onSubmit, children }: Props) {
  const [wasRefused, setRefused] = useState(false)

  function submit(): void {
    setRefused(problem !== false)
    if (!problem) onSubmit(value.trim())
  }

  return (
    <form
      className="line-form"
      onSubmit={(event) => {
        event.preventDefault()
        submit()
      }}
    >
      <TextField label={label} value={value} isLong={false} onChange={onChange} />
      <Button icon={icon} look="primary" allowsRepeat onPress={submit}>
        {action}
      </Button>
      {children}
      {wasRefused && problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  )
}
