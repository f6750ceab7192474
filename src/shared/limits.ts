/** In characters: about 200 printed pages. */
export const MAX_MESSAGE_LENGTH = 500_000

/** Of a name, a title or a line on a list. */
export const MAX_FIELD_LENGTH = 1000

export const MAX_LETTER_BYTES = 20 * 2 ** 20
