/** In characters: about 200 printed pages. */
export const MAX_MESSAGE_LENGTH = 500_000

export const MAX_LETTER_BYTES = 20 * 2 ** 20
