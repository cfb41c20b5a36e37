import * as v from 'valibot';
import { StoredCount } from '../../../../core/stored.ts';
import { COLORS, StoredCard } from '../../card.ts';

const seat = StoredCount;
const color = v.picklist(COLORS);
const cards = v.pipe(v.array(StoredCard), v.readonly());

/** The schema of an Uno event, from which the event type is inferred. */
export const StoredUnoEvent = v.variant('type', [
  v.object({ type: v.literal('dealt'), seat, hand: StoredCount, top: StoredCard }),
  v.object({ type: v.literal('played'), seat, card: StoredCard, color: v.nullable(color), uno: v.boolean() }),
  v.object({ type: v.literal('named'), seat, color }),
  v.object({ type: v.literal('drew'), seat, count: StoredCount }),
  v.object({ type: v.literal('penalised'), seat, count: StoredCount }),
  v.object({ type: v.literal('skipped'), seat }),
  v.object({ type: v.literal('flipped'), side: v.picklist(['light', 'dark']), top: StoredCard }),
  v.object({ type: v.picklist(['shed', 'turned']), seat, cards }),
  v.object({ type: v.literal('received'), only: seat, cards }),
  v.object({
    type: v.picklist([
      'passed',
      'called',
      'miscaught',
      'jumped',
      'skipped-all',
      'knocked-out',
      'resigned',
      'redealt',
      'won',
    ]),
    seat,
  }),
  v.object({ type: v.picklist(['reversed', 'reshuffled', 'rotated', 'stopped', 'called-off']) }),
  v.object({ type: v.picklist(['caught', 'swapped']), seat, other: seat }),
  v.object({ type: v.literal('challenged'), seat, other: seat, bluff: v.boolean() }),
  v.object({ type: v.literal('shown'), only: seat, other: seat, cards }),
  v.object({ type: v.literal('revealed'), seat, cards, points: StoredCount }),
  v.object({
    type: v.literal('scored'),
    seat,
    points: StoredCount,
    total: StoredCount,
    lastIn: v.optional(v.boolean()),
  }),
]);

/** Something that happened in Uno. An event that reveals cards has an `only` field: the one seat to be told. */
export type UnoEvent = Readonly<v.InferOutput<typeof StoredUnoEvent>>;
