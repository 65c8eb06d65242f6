/** @import { Column, Point } from '../types.js' */
/** The goals of a flow field as flat numbers, in an array that is kept from call to call. */
export class Goals {
    numbers: Float64Array<ArrayBuffer>;
    count: number;
    /**
     * @param {string} caller
     * @param {any} goals A point, or points in any spelling.
     */
    read(caller: string, goals: any): void;
    #private;
}
