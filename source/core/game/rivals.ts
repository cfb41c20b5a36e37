/** The skill levels of bots, weakest first. */
export const LEVELS = ['easy', 'normal', 'hard'] as const;

/** A bot's skill level. */
export type Level = (typeof LEVELS)[number];

/** The ids of the rivals, weakest first. An id is the rival's name in lower case. */
export const RIVAL_IDS = ['pip', 'moss', 'rusty', 'hazel', 'mags', 'bruno', 'vix', 'olive'] as const;

/** The id of a rival, which is a bot with a name, a style of play and things to say. */
export type RivalId = (typeof RIVAL_IDS)[number];

/** Every kind of bot: a plain one of each level, and the rivals. */
export const BOT_IDS = [...LEVELS, ...RIVAL_IDS] as const;

/** The id of a kind of bot, as `--bots` takes it. */
export type BotId = (typeof BOT_IDS)[number];

/** Who a rival is. */
export interface Rival {
  readonly name: string;
  readonly animal: string;
  readonly level: Level;
}

/** The cast of rivals. */
export const RIVALS: Readonly<Record<RivalId, Rival>> = {
  pip: { name: 'Pip', animal: 'chick', level: 'easy' },
  moss: { name: 'Moss', animal: 'frog', level: 'easy' },
  rusty: { name: 'Rusty', animal: 'dog', level: 'normal' },
  hazel: { name: 'Hazel', animal: 'hamster', level: 'normal' },
  mags: { name: 'Mags', animal: 'cat', level: 'normal' },
  bruno: { name: 'Bruno', animal: 'bear', level: 'normal' },
  vix: { name: 'Vix', animal: 'fox', level: 'hard' },
  olive: { name: 'Olive', animal: 'owl', level: 'hard' },
};

/** Returns whether a seat's bot is a rival. */
export function isRival(bot: string | null): bot is RivalId {
  return bot !== null && Object.hasOwn(RIVALS, bot);
}

/** Returns the skill level of a bot. */
export function levelOf(bot: BotId): Level {
  return isRival(bot) ? RIVALS[bot].level : bot;
}

/** Creates one of something, such as a strategy, for each kind of bot, and returns the function that looks it up. */
export function perBot<Value>(create: (level: Level, rival: RivalId | null) => Value): (bot: BotId) => Value {
  const created = new Map<BotId, Value>();
  return (bot) => {
    const value = created.get(bot) ?? create(levelOf(bot), isRival(bot) ? bot : null);
    created.set(bot, value);
    return value;
  };
}
