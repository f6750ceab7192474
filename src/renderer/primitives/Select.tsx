import './Choice.css'
import { Check, ChevronDown } from 'lucide-react'
import {
  Button,
  I18nProvider,
  ListBox,
  ListBoxItem,
  Popover,
  Select as AriaSelect,
  SelectValue,
} from 'react-aria-components'
import { useView } from '../connection/store.ts'
import type { ChoiceProps } from './Choice.tsx'

/** One of a few, where there is room to show only the chosen one. */
export function Select<Value extends string>({ label, options, value, nameOf, onChange }: ChoiceProps<Value>) {
  // The list has a hidden way out for screen readers, which is otherwise named in the browser's language.
  const language = useView(({ settings }) => settings.language)
  return (
    <I18nProvider locale={language}>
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
    </I18nProvider>
  )
}
