import { setUpMessages } from '../../shared/messages/set-up.ts'
import { useView } from '../connection/store.ts'

export const useSetUpWords = () => setUpMessages[useView(({ settings }) => settings.language)]
