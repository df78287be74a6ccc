/**
 * What the page asks of a map, whoever draws it.
 *
 * @import { Position } from "../../places/place.js"
 * @typedef {{ position: Position, element: HTMLElement }} Pin
 *
 * @typedef {object} PinMap
 * @property {(pins: Pin[]) => void} setPins Later ones lie on top.
 * @property {(positions: Position[]) => void} frame Brings them all into view.
 * @property {() => Position} centre
 *
 * @typedef {object} MapListener
 * @property {(position: Position) => void} onTap
 * @property {() => void} onDrag
 * @property {(reason: string) => void} onTrouble
 */

export {};
