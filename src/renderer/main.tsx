import './tokens.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Frame } from './frame/Frame.tsx'

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Frame />
  </StrictMode>,
)
