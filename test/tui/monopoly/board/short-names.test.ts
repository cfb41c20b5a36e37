import { expect, test } from 'vitest';
import { labelsOf } from '../../../../source/games/monopoly/text/labels.ts';
import { shortName } from '../../../../source/tui/monopoly/board/short-names.ts';

test.each([
  [{ 'Rue de la Paix': 'Paix', 'Calle Serrano': 'Serrano', 'Via Roma': 'Roma', 'Gare du Nord': 'Nord' }, 7, 1],
  [{ "Compagnie d'électricité": 'électr.', 'Compagnie des eaux': 'eaux', 'Avenida Paulista': 'Paulis.' }, 7, 1],
  [{ 'Meeting Room A': 'Room A', 'Meeting Room B': 'Room B', 'Sala Azul': 'Azul', 'Sala Verde': 'Verde' }, 7, 1],
  [{ 'Gare Saint-Lazare': 'St-Laz.', 'Boulevard Saint-Michel': 'St-Mic.', 'Euston Road': 'Euston' }, 7, 1],
  [{ 'Park Lane': 'Park L', 'Park Road': 'Park R', 'Bank Station': 'Bank' }, 6, 1],
  [{ 'Whitechapel Road': 'White-|chapel', 'Fenchurch Street Station': 'Fen-|church' }, 6, 2],
  [{ 'Meeting Room A': 'A', 'Meeting Room B': 'B' }, 5, 1],
  [{ 'Park Lane': 'Park L.', 'Park Road': 'Park R.', 'Calle Mayor': 'C. Mayor', 'Plaza Mayor': 'P. Mayor' }, 8, 1],
  [{ 'North Street': 'North', 'South Street': 'South', 'North Carolina Avenue': 'N. Carol.' }, 9, 1],
  [{ 'Pennsylvania Avenue': 'Pennsylv.', 'Pennsylvania Railroad': 'Penns. RR', 'Bow Street': 'Bow' }, 9, 1],
  [{ 'Rue de la Paix': 'Rue de|la Paix', 'Avenue Henri-Martin': 'Henri-|Martin', 'Vine Street': 'Vine|Street' }, 7, 2],
])('labels keep what tells squares apart: %j', (expected, width, rows) => {
  const names = Object.keys(expected);
  const labels = labelsOf(names.map((name) => ({ name })));
  expect(labels.map((label) => shortName(label, width, rows).join('|'))).toEqual(Object.values(expected));
});
