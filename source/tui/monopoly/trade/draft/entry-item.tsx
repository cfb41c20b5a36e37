import { Text } from 'ink';
import type { ReactElement } from 'react';
import { clip, firstThatFits, pad, widthOf } from '../../../../core/width.ts';
import { setOf } from '../../../../games/monopoly/model/holdings.ts';
import { money } from '../../../../games/monopoly/model/money.ts';
import type { Table } from '../../../../games/monopoly/model/table.ts';
import type { BuyableSquare } from '../../../../games/monopoly/squares/buyable-square.ts';
import { nameOfSet } from '../../../../games/monopoly/text/describe.ts';
import type { Choice } from '../../../components/controls/choices.ts';
import { Clickable } from '../../../components/controls/clickable.tsx';
import { Slab } from '../../../components/touch/touch-button.tsx';
import { useTheme } from '../../../hooks/use-theme.ts';
import { useIsTouch } from '../../../hooks/use-touch.ts';
import { bandStyle } from '../../../theme.ts';
import { oneLineName } from '../../board/short-names.ts';
import { squareColor } from '../../board/square-style.ts';
import { type DraftEntry, describeEffect } from './draft-entries.ts';

/** The widths from which an entry has margins around its letter, and from which it has a note in words. */
const MIN_SPACED_WIDTH = 16;
const MIN_NOTE_WIDTH = 32;
const MIN_NAME_WIDTH = 13;

interface Props {
  readonly table: Table;
  readonly entry: DraftEntry;
  readonly width: number;
  readonly isSelected: boolean;
  onChoose(choice: Choice): void;
}

/** Renders a deed in a draft's list: its letter on its set's colour, a tick if it is in, its name and what it does. */
export function EntryItem({ table, entry, onChoose, ...props }: Props): ReactElement {
  const { choice, deed, isIn, effect } = entry;
  const theme = useTheme();
  const isTouch = useIsTouch();
  const letter = isTouch ? '' : entry.letter;
  // On a touch screen a tap puts a deed in at once, so there is no cursor, and a gap separates the entries.
  const [width, isSelected] = isTouch ? [props.width - 1, false] : [props.width, props.isSelected];
  const space = width < MIN_SPACED_WIDTH ? '' : ' ';
  const swatch = `${space}${letter || ' '}${theme.isPainted || space === '' ? space : bracketFor(table, deed)}`;
  const { background, ink } = bandStyle(theme, deed === undefined ? theme.hues.orange : squareColor(theme, deed));
  const tick = `${isSelected && !(isIn && space === '') ? '❯' : space}${isIn ? '✓' : isSelected ? space : ' '}`;
  const room = width - swatch.length - tick.length - space.length;
  const note = firstThatFits(notesOf(table, entry), width < MIN_NOTE_WIDTH ? 1 : room - MIN_NAME_WIDTH - 1);
  // A name never runs into the next entry's letter, so it leaves a column free even where there is no note.
  const nameWidth = room - (note === '' ? 1 - space.length : widthOf(note) + space.length);
  const name = deed === undefined ? clip(choice.label, nameWidth) : oneLineName(table, deed.index, nameWidth);
  const inks = isIn ? theme.onPaper : theme;
  const plain = choice.refusal === undefined ? { ...inks.text, bold: isIn } : inks.muted;
  const isGood = effect?.isOwn === (effect?.kind === 'completes');
  const noteStyle = effect === undefined ? inks.muted : { ...inks[isGood ? 'good' : 'warning'], bold: true };
  const color = theme.backgrounds[isIn ? 'paper' : isTouch ? 'raised' : 'felt'];
  const texts = (
    <>
      <Text {...ink} backgroundColor={background}>
        {swatch}
      </Text>
      <Text {...(isSelected ? theme.selected : plain)}>
        {pad(tick + name, width - swatch.length - widthOf(note) - space.length)}
      </Text>
      <Text {...(isSelected ? theme.selected : noteStyle)}>{note + space}</Text>
    </>
  );
  return (
    <Clickable
      width={props.width}
      meaning={choice.id}
      backgroundColor={isTouch ? theme.backgrounds.felt : color}
      onClick={() => onChoose(choice)}
    >
      {isTouch ? <Slab {...{ width, color }}>{texts}</Slab> : texts}
    </Clickable>
  );
}

/** Returns a deed's part of the line that joins the deeds of one set, in themes that have no colour to do so. */
function bracketFor(table: Table, deed: BuyableSquare | undefined): string {
  const held = deed === undefined ? [] : setOf(table, deed).filter(({ owner }) => owner === deed.owner);
  return held.length < 2 ? '─' : deed === held[0] ? '┌' : deed === held.at(-1) ? '└' : '│';
}

/** Returns the wordings of what is worth knowing about an entry, longest first. */
function notesOf(table: Table, { choice, deed, effect }: DraftEntry): string[] {
  if (effect !== undefined) {
    const mark = effect.kind === 'completes' ? '▲' : '▼';
    return [`${mark} ${describeEffect(effect)}`, `${mark} ${effect.kind} set`, `${mark} ${effect.kind}`, mark];
  }
  if (deed === undefined) return [''];
  if (choice.refusal !== undefined) return ['built on', ''];
  const set = nameOfSet(deed);
  return deed.mortgaged ? [`${set}, mortgaged`, 'mortgaged', 'm'] : [`${set}, ${money(table, deed.price)}`, set, ''];
}
