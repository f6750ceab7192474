import './Field.css'
import { FieldError, Input, Label, TextArea, TextField as AriaTextField } from 'react-aria-components'

export interface FieldProps {
  label: string
  value: string
  /** What is wrong with it, in plain words. */
  problem?: string | undefined
  onChange: (value: string) => void
}

interface Props extends FieldProps {
  isLong: boolean
  isConcealed?: boolean | undefined
}

export function TextField({ label, value, problem, isLong, isConcealed, onChange }: Props) {
  return (
    <AriaTextField
      className="field"
      type={isConcealed ? 'password' : 'text'}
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
