// What the library says in the three small games.

export interface Words {
  welcome: string;
  menu: string;
  ask_to_roll: string;
  tally: string;
  ready: string;
  first_throw: string;
  next_throw: string;
}

/** `won`, `once` and `score` are there once the game is decided. */
export interface Throw {
  faces: number[];
  total: number;
  point: number;
  rolled: string;
  menu?: string;
  won?: boolean;
  once?: string;
  score?: string;
}
