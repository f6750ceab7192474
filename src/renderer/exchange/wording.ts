import { exchangeMessages } from '../../shared/messages/exchange.ts'
import { useWordsOf } from '../connection/store.ts'

export const useExchangeWords = () => useWordsOf(exchangeMessages)
