import type { Effect } from '../../model/effects.ts';
import type { Banker } from '../banker.ts';
import { releaseFromJail, sendToJail } from './jail.ts';
import { advance, drawCard, movePiece } from './movement.ts';
import { closeAuction, isAuctionOver } from './purchase.ts';
import { nextTurn } from './turn.ts';

/** Applies pending effects until one needs a player's decision, and starts the next turn if this one is over. */
export function runAgenda(banker: Banker): void {
  const { table } = banker;
  for (let effect = table.agenda[0]; effect !== undefined; effect = table.agenda[0]) {
    if (needsDecision(banker, effect)) return;
    banker.popAgenda();
    applyEffect(banker, effect);
  }
  if (table.ending !== null) return;
  if (banker.player(table.turn).bankrupt || (!table.mayRoll && !table.rules.dealing)) nextTurn(banker);
}

function needsDecision(banker: Banker, effect: Effect): boolean {
  const { rules } = banker.table;
  switch (effect.kind) {
    case 'pay':
      return effect.from !== null && !rules.overdraft && !banker.player(effect.from).canPay(effect.amount);
    case 'purchase':
      return rules.dealing || banker.player(effect.seat).canPay(banker.deed(effect.square).price);
    case 'auction':
      return !isAuctionOver(effect);
    default:
      return effect.kind === 'trade' || effect.kind === 'destination';
  }
}

function applyEffect(banker: Banker, effect: Effect): void {
  switch (effect.kind) {
    case 'pay':
      if (effect.amount > 0) banker.pay(effect);
      break;
    case 'move':
      movePiece(banker, effect);
      break;
    case 'advance':
      advance(banker, effect.seat);
      break;
    case 'jail':
      sendToJail(banker, effect.seat, 'sent');
      break;
    case 'release':
      releaseFromJail(banker, effect.seat, 'fine');
      break;
    case 'draw':
      drawCard(banker, effect);
      break;
    case 'keep': {
      const player = banker.player(effect.seat);
      banker.setPlayer(effect.seat, player.withJailCards([...player.jailCards, effect.deck]));
      break;
    }
    case 'purchase':
      banker.events.push({ type: 'cannot-afford', seat: effect.seat, square: effect.square });
      break;
    case 'auction':
      closeAuction(banker, effect);
      break;
  }
}
