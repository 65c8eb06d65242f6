/**
 * Checks an id or an array of ids, and copies them, rising, into a record's array.
 * @param {string} caller
 * @param {string} name
 * @param {number | Column} ids
 * @param {ArrayArgument} ignored
 */
export function readIgnored(caller: string, name: string, ids: number | Column, ignored: ArrayArgument): void;
/**
 * Checks a filter, and copies it into a record.
 * @param {string} caller
 * @param {Filter | undefined} filter
 * @param {boolean} sensors The default.
 * @param {FilterOptionsRecord} record
 */
export function readFilter(caller: string, filter: Filter | undefined, sensors: boolean, record: FilterOptionsRecord): void;
import type { Column } from '../types.js';
import type { ArrayArgument } from '../bridge/arrays.js';
import type { Filter } from '../types.js';
import type { FilterOptionsRecord } from '../generated/records.js';
