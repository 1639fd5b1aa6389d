/** VP-CSV's published metrics, for any codebook. */
export { bleu, wordsIn, type Translation } from './bleu';
export { frechetDistance } from './frechet';
export { bootstrap, jackknife } from './intervals';
export { characterF1, coverage, frameAccuracy, mean, sum, type Comparison } from './labels';
export { retrievalHits } from './retrieval';
