import type { Json } from '../contract/reports.ts';
import { isTable, type TomlValue } from './toml/values.ts';

export function toJson(value: TomlValue): Json {
  if (Array.isArray(value)) return value.map(toJson);
  if (isTable(value)) return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, toJson(member)]));
  if (typeof value === 'bigint') return Number(value);
  return typeof value === 'object' ? (value as Date).toISOString() : value;
}
