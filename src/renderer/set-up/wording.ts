import { setUpMessages } from '../../shared/messages/set-up.ts'
import { useWordsOf } from '../connection/store.ts'

export const useSetUpWords = () => useWordsOf(setUpMessages)
