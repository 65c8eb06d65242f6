/**
 * @param {PairList} list
 * @param {number} at
 */
export function readPairs(list: PairList, at: number): void;
/**
 * @param {ContactList} list
 * @param {number} at
 */
export function readContacts(list: ContactList, at: number): void;
/**
 * @param {any} list
 * @param {number} count
 */
export function readIds(list: any, count: number): any;
/**
 * @param {string} caller
 * @param {unknown} out
 */
export function readWorldHit(caller: string, out: unknown): any;
/**
 * This uses the mailbox, so it comes last.
 * @param {any} result
 * @param {Point} velocity
 * @param {number} count Of hits.
 */
export function readMove(result: any, velocity: Point, count: number): any;
export function emptyPairs(): PairList;
export function emptyContacts(): ContactList;
import type { PairList } from './types.js';
import type { ContactList } from './types.js';
import type { Point } from './types.js';
