import { RESIGN } from '../../core/game/moves.ts';
import { chosenValues, type Options } from '../../core/options.ts';
import { gameById } from '../../games/catalog.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import { BOARD_MODES } from '../../storage/settings.ts';
import { requestsFor } from './requests.ts';

/** Returns lines that list the house rules in force, followed by the game's own notes. */
export function listNotes({ gameId, view, seats }: GameSnapshot, given: Options): string[] {
  const { options, text } = gameById(gameId);
  const houseRules = options.flatMap((option) => (option.kind === 'switches' ? chosenValues(option, given) : []));
  return [
    ...houseRules.map(({ label, about }) => `House rule, ${label}: ${about}.`),
    ...text.plain.notes(view, seats.length > 1),
  ];
}

/** Returns the answer to `help` in a game. What to type comes first, so that a listener can skip the rules. */
export function listHelp(snapshot: GameSnapshot, given: Options): string[] {
  const { text, multiplayer } = gameById(snapshot.gameId);
  const commands = [
    ...requestsFor(snapshot).map(({ usage }) => usage),
    ...(text.plain.board ? [`board [${BOARD_MODES.join('|')}]`] : []),
    'hint',
    ...(snapshot.canUndo ? ['undo', 'redo'] : []),
    'quit',
  ];
  const stop = multiplayer ? ', "end game" to score it as it stands' : '';
  return [
    ...(text.plain.help?.(snapshot.view) ?? []),
    `At any prompt: ${commands.join(', ')}.`,
    `To finish early, type ${RESIGN}${stop}, or autoplay to let a bot play the rest for you.`,
    'The rules:',
    ...text.manual(snapshot.view),
    ...listNotes(snapshot, given),
  ];
}

/** Returns the answer to a move that is typed while the player has no prompt. */
export function explainWait({ isPaused, isMyTurn, players, toAct }: GameSnapshot): string {
  if (isPaused) return 'The game is paused.';
  return isMyTurn
    ? 'You have nothing to decide just now.'
    : `Waiting for ${players[toAct ?? 0]?.name}. Type help for what you can do meanwhile.`;
}
