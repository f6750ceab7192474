import './themes.css'
import './tokens.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Frame } from './frame/Frame.tsx'
import { keepFocus } from './frame/keep-focus.ts'
import { listenForKeys } from './frame/keys.ts'

const root = document.getElementById('root') as HTMLElement
keepFocus(root)
listenForKeys()
createRoot(root).render(
  <StrictMode>
    <Frame />
  </StrictMode>,
)
