import { Lexer, Tokenizer, type MarkedToken, type Token, type Tokens } from 'marked'

export interface Span {
  text: string
  isBold: boolean
}

export interface Item {
  /** A step's number as it was written, such as "3.". Null for a bullet. */
  number: string | null
  blocks: Block[]
}

/** All that a reply can be made of. There is no link, picture or HTML here, so none can reach the page. */
export type Block = { spans: Span[] } | { items: Item[] }

const ANY_MARK = /[*_#`[\\]|^\s*(?:[-+]|\d+[.)])\s/m
/** The lexer's time and depth grow faster than its text, so an outsize one is shown as it was written. */
const LONGEST_MARKED = 8000
const DEEP_NESTING = /(?:(?:[-+*]|\d{1,9}[.)])\s{1,4}){8}|[*_]{16}/

/** These rules would swallow words, or turn a line into a heading as the list below it begins. */
const skipped = () => undefined
const UNUSED_RULES = { blockquote: skipped, code: skipped, def: skipped, html: skipped, lheading: skipped }

export function blocksOf(markdown: string): Block[] {
  if (markdown.length > LONGEST_MARKED || !ANY_MARK.test(markdown) || DEEP_NESTING.test(markdown))
    return markdown.split(/\n{2,}/).map((text) => ({ spans: [{ text, isBold: false }] }))
  const tokenizer = Object.assign(new Tokenizer(), UNUSED_RULES)
  return blocksIn(new Lexer({ gfm: false, tokenizer }).lex(markdown))
}

/** The words without their marks, for reading aloud. Steps keep their numbers. */
export function plainWords(markdown: string): string {
  return wordsIn(blocksOf(markdown))
}

function wordsIn(blocks: Block[]): string {
  const lines = blocks.flatMap((block) =>
    'spans' in block
      ? block.spans.map(({ text }) => text).join('')
      : block.items.map((item) => `${item.number ?? ''} ${wordsIn(item.blocks)}`.trim()),
  )
  return lines.join('\n')
}

function blocksIn(tokens: Token[]): Block[] {
  return (tokens as MarkedToken[]).flatMap((token): Block[] => {
    if (token.type === 'space' || token.type === 'hr') return []
    return [token.type === 'list' ? { items: token.items.map(itemOf) } : { spans: spansOf(token, false) }]
  })
}

function itemOf({ raw, tokens }: Tokens.ListItem): Item {
  return { number: /^\s*(\d+[.)])/.exec(raw)?.[1] ?? null, blocks: blocksIn(tokens) }
}

function spansOf(token: MarkedToken, isBold: boolean): Span[] {
  if (token.type === 'br') return [{ text: '\n', isBold }]
  // The stars in 2*3*4 are not emphasis.
  if (token.type === 'em' && /^[\d.,]+$/.test(token.text)) return [{ text: token.raw, isBold }]
  if (!('tokens' in token) || !token.tokens) return [{ text: 'text' in token ? token.text : token.raw, isBold }]
  const isStressed = isBold || token.type === 'strong' || token.type === 'heading'
  return (token.tokens as MarkedToken[]).flatMap((inner) => spansOf(inner, isStressed))
}
