/**
 * Checks a filter, and copies it into a record.
 * @param {string} caller
 * @param {Filter | undefined} filter
 * @param {boolean} sensors The default.
 * @param {FilterOptionsRecord} record
 */
export function readFilter(caller: string, filter: Filter | undefined, sensors: boolean, record: FilterOptionsRecord): void;
import type { Filter } from '../types.js';
import type { FilterOptionsRecord } from '../generated/records.js';
