/** Children's usual spellings of the words that say who is meant and who speaks. */
import { wordTable } from './list';

export const MISSPELLINGS = wordTable({
  everybody: 'evrybody evreybody everbody everybodey evrybodey',
  everyone: 'evryone evreyone everone evrywun',
  somebody: 'sumbody sombody',
  someone: 'somone sumone',
  they: 'thay',
  friend: 'freind frend frind firend',
  friends: 'freinds frends frinds firends',
  brother: 'bruther brudder',
  sister: 'sistr sista',
  cousin: 'cusin cuzin cousen',
  teacher: 'techer teecher',
  people: 'peeple peple pepole poeple',
  girl: 'gril gurl',
  princess: 'prinsess',
  mermaid: 'mermade mermayd',
  skeleton: 'skelington skeliton',
  dinosaur: 'dinasaur dinosor dinasor dinosour',
  monster: 'monstor munster',
  said: 'sed siad sayed',
  asked: 'askt askd',
  called: 'calld caled',
  was: 'woz wos wuz',
  went: 'whent',
  because: 'becos becuase becaus becuz',
});
