import './Markdown.css'
import { blocksOf, type Block } from '../../../shared/markdown.ts'

export function Markdown({ text, language }: { text: string; language: string }) {
  return (
    <div className="text markdown" lang={language}>
      <Blocks blocks={blocksOf(text)} />
    </div>
  )
}

function Blocks({ blocks }: { blocks: Block[] }) {
  return blocks.map((block, place) => {
    if ('spans' in block)
      return (
        <p key={place}>{block.spans.map(({ text, isBold }, index) => (isBold ? <b key={index}>{text}</b> : text))}</p>
      )

    const List = block.items[0]?.number ? 'ol' : 'ul'
    return (
      <List key={place}>
        {block.items.map((item, index) => (
          <li key={index} data-marker={item.number ?? '•'}>
            <Blocks blocks={item.blocks} />
          </li>
        ))}
      </List>
    )
  })
}
