import './Field.css'
import { FieldError, Input, Label, TextArea, TextField as AriaTextField } from 'react-aria-components'

export interface FieldProps {
  label: string
  value: string
  /** What is wrong with it, in plain words. */
  problem?: string | undefined
  onChange: (value: string) => void
}

export function TextField({ label, value, problem, isLong, onChange }: FieldProps & { isLong: boolean }) {
  return (
    <AriaTextField
      className="field"
      value={value}
      isInvalid={problem !== undefined}
      validationBehavior="aria"
      autoComplete="off"
      // A browser's spell checker may send the text away.
      spellCheck="false"
      onChange={onChange}
    >
      <Label>{label}</Label>
      {isLong ? <TextArea /> : <Input />}
      <FieldError className="problem">{problem}</FieldError>
    </AriaTextField>
  )
}
