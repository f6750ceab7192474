import './Choice.css'
import { Check, ChevronDown } from 'lucide-react'
import { Button, ListBox, ListBoxItem, Popover, Select as AriaSelect, SelectValue } from 'react-aria-components'
import type { ChoiceProps } from './Choice.tsx'

/** One of a few, where there is room to show only the chosen one. */
export function Select<Value extends string>({ label, options, value, nameOf, onChange }: ChoiceProps<Value>) {
  return (
    <AriaSelect aria-label={label} value={value} onChange={(picked) => onChange(picked as Value)}>
      <Button className="button">
        <SelectValue>{({ selectedText }) => selectedText}</SelectValue>
        <ChevronDown aria-hidden />
      </Button>
      <Popover className="options" placement="bottom end">
        <ListBox>
          {options.map((option) => (
            <ListBoxItem key={option} id={option} textValue={nameOf(option)}>
              {nameOf(option)}
              {option === value && <Check aria-hidden />}
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </AriaSelect>
  )
}
