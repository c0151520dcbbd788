import { statSync } from 'node:fs';
import { decodeModel, ModelError, type Model } from '../../learning/model-format';
import { UserError } from '../user-error';
import { withDiskErrors, readBytes } from './disk';

/** The limit on a model file: ten times the size of the largest real ones. */
const MAX_MODEL_MB = 1024;

/** Reads a model file and has `load` put it to use. Whatever is wrong with it is reported under the file's name. */
export async function openModel<Loaded>(
  path: string,
  load: (model: Model) => Loaded | Promise<Loaded>,
): Promise<Loaded> {
  try {
    if (withDiskErrors('read', path, () => statSync(path)).size > MAX_MODEL_MB * 2 ** 20) {
      throw new ModelError(`is larger than the limit of ${MAX_MODEL_MB} MB`);
    }
    return await load(decodeModel(readBytes(path)));
  } catch (error) {
    throw error instanceof ModelError ? new UserError(`The model ${path} ${error.message}.`) : error;
  }
}
