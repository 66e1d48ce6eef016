// Makes flags of declared options.
import {
  definitionOf,
  expectedBy,
  faultIn,
  type Options,
  type Schema,
  type ValuesOf,
  wordingOf,
} from '../core/options.ts';
import { quote } from '../core/wording.ts';
import { type Flag, flag, listFlag, textFlag, usageError } from './flags.ts';

/** `freeMistakes` as `free-mistakes`. */
type Dashed<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : '';

type FlagOf<Value> = [Value] extends [boolean]
  ? { type: 'boolean'; describe: string }
  : [Value] extends [readonly string[]]
    ? Flag<string[]>
    : Flag<Value>;

type FlagsOf<Declared extends Options> = {
  [Name in keyof Declared as Dashed<Name>]: FlagOf<NonNullable<ValuesOf<Declared>[Name]>>;
};

function flagFor(name: string, schema: Schema): object {
  const describe = wordingOf(schema).description!;
  const { type } = definitionOf(schema);
  if (type === 'boolean') return { type, describe };
  if (type === 'array') return listFlag(`${describe}. Repeat it for more`);
  if (type === 'string') return textFlag(name, describe);
  const checked = flag(name, describe, (typed) => {
    const value = /^\d*\.?\d+$/.test(typed) ? Number(typed) : typed.toLowerCase();
    if (faultIn(value, schema)) throw usageError(`--${name} can't be ${quote(typed)}. Give ${expectedBy(schema)}.`);
    return value;
  });
  return type === 'number' ? { ...checked, takes: 'N' } : checked;
}

export function flagsFor<Declared extends Options>(options: Declared): FlagsOf<Declared> {
  const flags = Object.entries(options).map(([name, schema]) => {
    const dashed = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return [dashed, flagFor(dashed, schema)];
  });
  return Object.fromEntries(flags);
}
