import { Send, Square } from 'lucide-react'
import { useEffect, useRef, useState, type KeyboardEvent } from 'react'
import { withHelperNamed } from '../../../shared/helper.ts'
import { MAX_MESSAGE_LENGTH } from '../../../shared/limits.ts'
import { run, useCatalogue, useView, useWindow } from '../../connection/store.ts'
import { useRefusal } from '../../primitives/Refusal.tsx'
import { Button, REPEAT_MS } from '../../primitives/Button.tsx'
import { DictationStatus, SpeakButton } from '../../voice/Dictating.tsx'
import { messageDictation } from '../../voice/dictation.ts'
import { useDictatedWords } from '../../voice/use-dictated-words.ts'

export function Composer() {
  const t = useCatalogue()
  // The box owns the text from here on. The core's copy is for the next launch.
  const [savedDraft] = useState(() => useWindow.getState().view?.draft)
  const isWriting = useView(({ writing }) => writing !== null)
  const stalled = useView(({ isStalled, settings }) => isStalled && withHelperNamed(t.conversation.stalled, settings))
  const problem = useRefusal() ?? stalled
  const isInFront = useWindow(({ page }) => page === 'talk')
  const box = useRef<HTMLTextAreaElement>(null)
  const sending = useRef({ key: crypto.randomUUID(), isUnderWay: false, doneAt: -Infinity })

  useEffect(() => {
    if (!isInFront) return
    box.current?.focus()
    box.current?.setSelectionRange(box.current.value.length, box.current.value.length)
  }, [isInFront])

  function saveDraft(text: string): void {
    const isTooLong = text.length > MAX_MESSAGE_LENGTH
    useWindow.setState({ refusal: isTooLong ? 'tooLong' : null })
    if (!isTooLong) void run('draft.save', { text })
  }

  useDictatedWords(box, saveDraft)

  /** Her words leave the box only once the core has stored them. */
  async function send(): Promise<void> {
    // Spoken words that she has not yet seen are never sent.
    if (messageDictation.stop()) return
    const { current: field } = box
    const { key, isUnderWay, doneAt } = sending.current
    if (!field || isUnderWay || field.value.length > MAX_MESSAGE_LENGTH) return
    const text = field.value
    field.focus()
    if (!text && performance.now() - doneAt < REPEAT_MS) return

    sending.current.isUnderWay = true
    const isStored = await run('message.send', { key, text })
    sending.current.isUnderWay = false
    if (!isStored) return
    sending.current = { key: crypto.randomUUID(), isUnderWay: false, doneAt: performance.now() }
    useWindow.setState({ refusal: null })
    if (field.value.startsWith(text)) field.value = field.value.slice(text.length)
    if (field.value) saveDraft(field.value)
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
    event.preventDefault()
    void send()
  }

  async function stop(): Promise<void> {
    box.current?.focus()
    await run('reply.stop', {})
  }

  return (
    <div className="composer">
      {problem && <p role="alert">{problem}</p>}
      <DictationStatus dictation={messageDictation} />
      <textarea
        ref={box}
        rows={1}
        data-focus-home
        defaultValue={savedDraft}
        aria-label={t.conversation.writeHere}
        placeholder={t.conversation.writeHere}
        // A browser's spell checker may send the text away.
        spellCheck={false}
        onChange={({ target }) => saveDraft(target.value)}
        onKeyDown={sendOnEnter}
      />
      {isWriting && (
        <Button icon={Square} onPress={stop}>
          {t.conversation.stop}
        </Button>
      )}
      <SpeakButton dictation={messageDictation} />
      <Button icon={Send} look="primary" allowsRepeat onPress={send}>
        {t.conversation.send}
      </Button>
    </div>
  )
}
