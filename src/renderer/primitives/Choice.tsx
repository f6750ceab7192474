import './Choice.css'
import { Circle, CircleCheck } from 'lucide-react'
import { Label, RadioButton, RadioField, RadioGroup } from 'react-aria-components'

export interface ChoiceProps<Value> {
  label: string
  options: readonly Value[]
  value: Value | null
  nameOf: (option: Value) => string
  onChange: (option: Value) => unknown
}

/** One of a few, all in view. */
export function Choice<Value extends string | number>({ label, options, value, nameOf, onChange }: ChoiceProps<Value>) {
  return (
    <RadioGroup
      className="choice"
      orientation="horizontal"
      value={value === null ? null : String(value)}
      onChange={(picked) => onChange(options.find((option) => String(option) === picked) as Value)}
    >
      <Label>{label}</Label>
      <div className="buttons">
        {options.map((option) => (
          <RadioField key={option} value={String(option)}>
            <RadioButton className="button">
              {option === value ? <CircleCheck aria-hidden /> : <Circle aria-hidden />}
              {nameOf(option)}
            </RadioButton>
          </RadioField>
        ))}
      </div>
    </RadioGroup>
  )
}
