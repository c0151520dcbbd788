/** The feature models that come with Stemma. A saved model holds its own copy of the text. */
import { damaged } from '../../learning/model-format';
import { FeatureModelError, readFeatureModel, type FeatureModel } from './feature-model';

/** Passarotti and Dell'Orletta's (2010) model for Medieval Latin, as Ponti's slides give it. */
const LATIN = `
LEMMA -2 -1 0 1 2 3 prev(0) next(-1) leftChild(-1) leftChild(0) rightChild(-1) rightChild(0)
POSTAG -2 -1 0 1 2 3 prev(0) next(-1) leftChild(-1) leftChild(0) rightChild(-1) rightChild(0)
CPOSTAG -1 0 1 2
FEATS -1 0 1 2
DEPREL rightChild(-1)
HEAD -1 0
`;

const DEFAULT = `
FORM -1 0 1
LEMMA -2 -1 0 1 2 leftChild(-1) leftChild(0) rightChild(-1) rightChild(0) prev(0) next(-1)
UPOS -2 -1 0 1 2
TAG -3 -2 -1 0 1 2 3
XPOS -1 0 1
FEATS -1 0 1
SUFFIX -1 0
DEPREL leftChild(-1) leftChild(0) rightChild(-1) rightChild(0)

# The two words that an arc would join
UPOS(-1)&UPOS(0) TAG(-1)&TAG(0) XPOS(-1)&XPOS(0) LEMMA(-1)&LEMMA(0) FEATS(-1)&FEATS(0) PREFIX(-1)&PREFIX(0)
LEMMA(-1)&UPOS(0) UPOS(-1)&LEMMA(0) LEMMA(-1)&TAG(0) TAG(-1)&LEMMA(0) FEATS(-1)&UPOS(0) UPOS(-1)&FEATS(0)
FORM(-1)&UPOS(0) UPOS(-1)&FORM(0) TAG(-1)&UPOS(0) UPOS(-1)&TAG(0) XPOS(-1)&UPOS(0) UPOS(-1)&XPOS(0)
AGREEMENT(-1,0) AGREEMENT(-1,0)&UPOS(-1)&UPOS(0) AGREEMENT(-1,0)&TAG(-1)&TAG(0) SAME(-1,0)&UPOS(-1)&UPOS(0)
DISTANCE(-1,0) DISTANCE(-1,0)&UPOS(-1) DISTANCE(-1,0)&UPOS(0) DISTANCE(-1,0)&UPOS(-1)&UPOS(0)
DISTANCE(-1,0)&LEMMA(-1) DISTANCE(-1,0)&LEMMA(0) DISTANCE(-1,0)&TAG(-1)&TAG(0)
VERBS(-1,0)&UPOS(-1)&UPOS(0) MARKS(-1,0)&UPOS(-1)&UPOS(0)

# Their rivals, in the input and on the stack
UPOS(0)&UPOS(1) TAG(0)&TAG(1) LEMMA(0)&UPOS(1) UPOS(0)&LEMMA(1) LEMMA(0)&TAG(1) XPOS(0)&XPOS(1) UPOS(-1)&LEMMA(1)
TAG(-1)&TAG(1) UPOS(-1)&UPOS(0)&UPOS(1) TAG(-1)&TAG(0)&TAG(1) UPOS(-1)&LEMMA(0)&UPOS(1) UPOS(-1)&UPOS(0)&LEMMA(1)
LEMMA(-1)&UPOS(0)&UPOS(1) UPOS(0)&UPOS(1)&UPOS(2) UPOS(0)&LEMMA(1)&UPOS(2) TAG(0)&TAG(2) TAG(0)&LEMMA(1)&TAG(2)
UPOS(-1)&UPOS(0)&UPOS(1)&UPOS(2) UPOS(0)&UPOS(1)&UPOS(2)&UPOS(3)
AGREEMENT(0,1)&UPOS(0)&UPOS(1) AGREEMENT(0,2)&UPOS(0)&UPOS(2) AGREEMENT(-1,1)&UPOS(-1)&UPOS(1)
UPOS(-2)&UPOS(-1) TAG(-2)&TAG(-1) TAG(-2)&TAG(0) LEMMA(-2)&UPOS(0) UPOS(-2)&LEMMA(0) LEMMA(-2)&TAG(0) UPOS(-3)&UPOS(0)
UPOS(-2)&UPOS(-1)&UPOS(0) TAG(-2)&TAG(-1)&TAG(0) LEMMA(-2)&UPOS(-1)&UPOS(0) UPOS(-2)&LEMMA(-1)&UPOS(0)
UPOS(-2)&UPOS(-1)&UPOS(0)&UPOS(1) UPOS(-3)&UPOS(-2)&UPOS(-1)&UPOS(0)
AGREEMENT(-2,0)&UPOS(-2)&UPOS(0) AGREEMENT(-2,-1)&UPOS(-2)&UPOS(-1) AGREEMENT(-3,0)&UPOS(-3)&UPOS(0)

# Their neighbours in the sentence
UPOS(-1)&UPOS(prev(0))&UPOS(0) UPOS(-1)&UPOS(next(-1))&UPOS(0) UPOS(prev(-1))&UPOS(-1)&UPOS(0)
UPOS(-1)&UPOS(0)&UPOS(next(0))

# The dependents that they have so far
UPOS(-1)&VALENCY(-1) UPOS(0)&VALENCY(0) UPOS(-1)&DEPRELS(-1) UPOS(0)&DEPRELS(0)
UPOS(-1)&UPOS(0)&DEPRELS(-1) UPOS(-1)&UPOS(0)&DEPRELS(0) TAG(-1)&DEPRELS(0) TAG(0)&DEPRELS(-1)
UPOS(-1)&UPOS(0)&DEPREL(leftChild(-1)) UPOS(-1)&UPOS(0)&DEPREL(rightChild(-1))
UPOS(-1)&UPOS(0)&DEPREL(leftChild(0)) UPOS(-1)&UPOS(0)&DEPREL(rightChild(0))
UPOS(-1)&UPOS(0)&LEMMA(leftChild(-1)) UPOS(-1)&UPOS(0)&LEMMA(rightChild(-1))
UPOS(-1)&UPOS(0)&LEMMA(leftChild(0)) UPOS(-1)&UPOS(0)&LEMMA(rightChild(0))
TAG(-1)&TAG(0)&DEPREL(leftChild(0)) LEMMA(-1)&LEMMA(leftChild(0)) LEMMA(0)&LEMMA(leftChild(-1))
UPOS(-1)&UPOS(0)&DEPREL(leftChild(-1))&DEPREL(leftChild(0)) UPOS(0)&UPOS(1)&DEPREL(leftChild(0))
UPOS(0)&DEPREL(leftChild(0))&DEPREL(inner(leftChild(0))) UPOS(0)&DEPREL(rightChild(0))&DEPREL(inner(rightChild(0)))
UPOS(-1)&DEPREL(leftChild(-1))&DEPREL(inner(leftChild(-1))) UPOS(-1)&DEPREL(rightChild(-1))&DEPREL(inner(rightChild(-1)))
TAG(rightChild(-1))&TAG(0) TAG(-1)&TAG(leftChild(0)) UPOS(0)&LEMMA(rightChild(0))&UPOS(1)
`;

export const FEATURE_MODELS = { default: DEFAULT, latin: LATIN } as const;

/** For the text in a saved model. */
export function loadFeatureModel(text: string): FeatureModel {
  try {
    return readFeatureModel(text);
  } catch (error) {
    if (!(error instanceof FeatureModelError)) throw error;
    throw damaged(`line ${error.line} of its feature model cannot be read`);
  }
}
