import './access.css'
import { Eye, EyeOff } from 'lucide-react'
import { useState, type KeyboardEvent, type ReactNode } from 'react'
import type { z } from 'zod'
import { Button } from '../primitives/Button.tsx'
import { TextField } from '../primitives/TextField.tsx'
import { useAccessWords } from './wording.ts'

export interface Line {
  label: string
  schema: z.ZodType<string>
  /** Said if she presses the button while the line does not fit the schema. */
  problem: string
  /** Shown as dots until she asks to see it. */
  isSecret?: boolean
}

interface Props<Name extends string> {
  lines: Record<Name, Line>
  action: string
  look?: 'primary' | 'danger'
  onSubmit: (values: Record<Name, string>) => unknown
  /** Further buttons. */
  children?: ReactNode
}

/** A line or two to write, and a button or Enter to use them. */
export function Form<Name extends string>({ lines, action, look = 'primary', onSubmit, children }: Props<Name>) {
  const t = useAccessWords().fields
  const entries = Object.entries(lines) as [Name, Line][]
  const [values, setValues] = useState(Object.fromEntries(entries.map(([name]) => [name, ''])) as Record<Name, string>)
  const [wasTried, setTried] = useState(false)
  const [isRevealed, setRevealed] = useState(false)
  const fits = ([name, { schema }]: [Name, Line]) => schema.safeParse(values[name]).success

  function submit(): void {
    const isGood = entries.every(fits)
    setTried(!isGood)
    if (isGood) onSubmit(values)
  }

  function submitOnEnter({ key, target }: KeyboardEvent): void {
    if (key === 'Enter' && target instanceof HTMLInputElement) submit()
  }

  return (
    <div className="settings" onKeyDownCapture={submitOnEnter}>
      {entries.map(([name, line]) => (
        <TextField
          key={name}
          label={line.label}
          value={values[name]}
          problem={wasTried && !fits([name, line]) ? line.problem : undefined}
          isLong={false}
          isConcealed={line.isSecret && !isRevealed}
          onChange={(value) => setValues({ ...values, [name]: value })}
        />
      ))}
      <div className="buttons">
        <Button look={look} onPress={submit}>
          {action}
        </Button>
        {entries.some(([, { isSecret }]) => isSecret) && (
          <Button icon={isRevealed ? EyeOff : Eye} onPress={() => setRevealed(!isRevealed)}>
            {isRevealed ? t.conceal : t.reveal}
          </Button>
        )}
        {children}
      </div>
    </div>
  )
}
