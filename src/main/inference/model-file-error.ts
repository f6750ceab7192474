import { modelProblems, type ModelProblems } from '../../shared/messages/model-problems.ts'
import { worded, type Worded, type Wording } from '../../shared/worded.ts'

/** Why a model could not be copied or chosen, in each language. Its message is the English. */
export class ModelFileError extends Error {
  override name = 'ModelFileError'
  readonly words: Worded

  constructor(wording: Wording<ModelProblems>, options?: ErrorOptions) {
    const words = worded(modelProblems, wording)
    super(words.en, options)
    this.words = words
  }
}
