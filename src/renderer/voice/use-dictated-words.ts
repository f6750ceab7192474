import { useEffect, useEffectEvent, type RefObject } from 'react'
import { useWindow } from '../connection/store.ts'
import { messageDictation } from './dictation.ts'

/** Adds her spoken words to the end of the box, and leaves the caret alone if she is correcting further up. */
export function useDictatedWords(box: RefObject<HTMLTextAreaElement | null>, onChange: (text: string) => void): void {
  const append = useEffectEvent((words: string) => {
    const { current: field } = box
    if (!field) return
    const end = field.value.length
    const isAtEnd = field.selectionStart === end
    field.setRangeText(/\S$/.test(field.value) ? ` ${words}` : words, end, end, isAtEnd ? 'end' : 'preserve')
    if (isAtEnd) field.scrollTo({ top: field.scrollHeight })
    onChange(field.value)
  })
  useEffect(() => messageDictation.onWords(append), [])

  // What was said of the last dictation stays until she sends something.
  useEffect(
    () =>
      useWindow.subscribe(({ view }, { view: before }) => {
        if (before?.draft && !view?.draft) messageDictation.dismiss()
      }),
    [],
  )
}
