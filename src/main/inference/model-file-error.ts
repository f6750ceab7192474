import { modelProblems, type ModelProblems } from '../../shared/messages/model-problems.ts'
import { worded, WordedError, type Wording } from '../../shared/worded.ts'

/** Why a model could not be copied or chosen. */
export class ModelFileError extends WordedError {
  override name = 'ModelFileError'

  constructor(wording: Wording<ModelProblems>, options?: ErrorOptions) {
    super(worded(modelProblems, wording), options)
  }
}
