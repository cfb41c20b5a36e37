import * as v from 'valibot';
import { expect, test } from 'vitest';
import { StoredCount, StoredText, validate } from '../../source/core/stored.ts';

const Players = v.array(v.object({ name: StoredText, cash: StoredCount }));

test('stored text is sanitized on reading', () => {
  expect(validate(Players, [{ name: 'A\u001bmy', cash: 0 }]).value).toEqual([{ name: 'Amy', cash: 0 }]);
});

test.each([-1, 0.5, '1', null])('a count of %j is refused, naming its field', (cash) => {
  expect(validate(Players, [{ name: 'Amy', cash }]).reason).toBe('its field 0.cash is not valid');
});
