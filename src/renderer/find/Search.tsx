import { Search as SearchIcon, X } from 'lucide-react'
import { useState } from 'react'
import { dayName, timeOfDay } from '../../shared/dates.ts'
import type { FoundView, Marked } from '../../shared/memory-view.ts'
import { run, useCatalogue, useView } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { ICONS } from '../things/sections.ts'
import { useWording } from '../things/wording.ts'
import { LineForm } from './LineForm.tsx'
import { openMessage, openThing, useFind, useFindWording } from './place.ts'
import { Tile, Tiles } from './TileList.tsx'

export function Search() {
  const t = useFindWording().t.search
  const typed = useFind((state) => state.typed)
  const found = useView((view) => view.found)
  const [asked, setAsked] = useState('')

  function search(query: string): void {
    setAsked(query)
    useFind.setState({ typed: query, opened: null, notice: null })
    void run('search.run', { query })
  }

  function status(): string | null {
    if (asked && !(found && asked.startsWith(found.query))) return t.searching
    if (!found) return null
    if (found.hasFailed) return t.failed
    return found.things.length + found.messages.length > 0 ? t.found(found.query) : t.nothing(found.query)
  }

  return (
    <search>
      <LineForm
        label={t.label}
        value={typed}
        onChange={(text) => useFind.setState({ typed: text })}
        problem={!typed.trim() && t.empty}
        icon={SearchIcon}
        action={t.run}
        onSubmit={search}
      />
      <div className="beside">
        <p role="status">{status()}</p>
        {found && (
          <Button icon={X} onPress={() => search('')}>
            {t.clear}
          </Button>
        )}
      </div>
      {found && <Results {...found} />}
    </search>
  )
}

function Results({ things, messages, hasMore }: FoundView) {
  const { t, language, now } = useFindWording()
  const { sections } = useWording().t
  const { conversation, name } = useCatalogue()

  return (
    <>
      {things.length > 0 && (
        <Tiles heading={t.search.things}>
          {things.map(({ kind, id, text }) => {
            const Icon = ICONS[kind]
            return (
              <Tile key={`${kind} ${id}`} name={`${kind} ${id}`} onPress={() => openThing(kind)}>
                <span className="facts">
                  <Icon aria-hidden />
                  {sections[kind]}
                </span>
                <Match text={text} />
              </Tile>
            )
          })}
        </Tiles>
      )}
      {messages.length > 0 && (
        <Tiles heading={t.search.messages} onMore={hasMore && (() => run('search.more', {}))}>
          {messages.map(({ id, role, speaker, sentAt, text }) => (
            <Tile key={id} name={`message ${id}`} onPress={() => openMessage(id)}>
              <span className="facts">
                <b>{speaker ?? (role === 'user' ? conversation.you : name)}</b>
                {`${dayName(sentAt, now, language)}, ${timeOfDay(sentAt, language)}`}
              </span>
              <Match text={text} />
            </Tile>
          ))}
        </Tiles>
      )}
    </>
  )
}

function Match({ text }: { text: Marked }) {
  return (
    <span className="words">{text.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))}</span>
  )
}
