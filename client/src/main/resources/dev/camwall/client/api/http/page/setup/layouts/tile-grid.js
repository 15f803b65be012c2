// Where a layout's tiles lie, and changes to that. It follows the wall's rule: each tile takes the first free cell.

import { listOf, replaced } from "./named-list.js";

/** @typedef {import("../config.js").Settings} Settings */
/** @typedef {{column: number, row: number, columns: number, rows: number}} Place in cells, counted from 0 */
/** @typedef {Place & {written?: any}} Tile `written` is its entry in the file, which a leftover cell does not have */
/** @typedef {{columns: number, rows: number, large?: number, side?: number}} Shape a preset has `large` tiles first */
/** @typedef {Shape & {tiles: Tile[]}} Grid its tiles cover it, and are in reading order */

export const MAX_SIDE = 16;

/** @type {Record<string, Shape>} */
export const PRESETS = {
  "1+5": { columns: 3, rows: 3, large: 1, side: 2 },
  "1+7": { columns: 4, rows: 4, large: 1, side: 3 },
  "3+4": { columns: 4, rows: 4, large: 3, side: 2 },
  "2+8": { columns: 4, rows: 4, large: 2, side: 2 },
  "1+12": { columns: 4, rows: 4, large: 1, side: 2 },
};

/**
 * Of a `grid` or a `span`. What cannot be read counts as one cell.
 * @param {unknown} written
 * @returns {Shape}
 */
export function shapeOf(written) {
  const text = String(written).replaceAll(" ", "");
  const [, columns = 1, rows = 1] = /^(\d+)[x×](\d+)$/i.exec(text) ?? [];
  const side = (/** @type {unknown} */ cells) => Math.max(1, Math.min(MAX_SIDE, Number(cells)));
  return PRESETS[text] ?? { columns: side(columns), rows: side(rows) };
}

/**
 * @param {any} written a tile's entry, which may be a camera's name alone
 * @returns {Settings}
 */
export const keysOf = (written) =>
  written === undefined ? { role: "empty" } : typeof written === "object" ? written : { camera: written };

/**
 * @param {any} written
 * @returns {string} `camera`, `cycle` or a role
 */
export function kindOf(written) {
  const keys = keysOf(written);
  return "cycle" in keys ? "cycle" : typeof keys.role === "string" ? keys.role.toLowerCase() : "camera";
}

/** @param {Tile} tile */
export const isEmpty = (tile) => kindOf(tile.written) === "empty";

/** @type {(one: Place, other: Place) => boolean} */
const overlap = (one, other) =>
  one.column < other.column + other.columns &&
  other.column < one.column + one.columns &&
  one.row < other.row + other.rows &&
  other.row < one.row + one.rows;

/** @type {(shape: Shape, place: Place) => boolean} */
const inside = (shape, place) => place.column + place.columns <= shape.columns && place.row + place.rows <= shape.rows;

/** @type {(grid: Grid, column: number, row: number) => number} the index of the tile on that cell, or -1 */
export const tileAt = (grid, column, row) =>
  grid.tiles.findIndex((tile) => overlap(tile, { column, row, columns: 1, rows: 1 }));

/**
 * @param {Shape} shape
 * @param {Tile[]} fixed these keep their places
 * @param {any[]} entries these take the free cells in turn
 * @param {(written: any, index: number) => Shape} [spanOf]
 * @returns {Grid}
 */
function filled(shape, fixed, entries, spanOf = () => ({ columns: 1, rows: 1 })) {
  const grid = { ...shape, tiles: [...fixed] };
  let next = 0;
  for (let row = 0; row < shape.rows; row++) {
    for (let column = 0; column < shape.columns; column++) {
      if (tileAt(grid, column, row) < 0) {
        const written = entries[next];
        const { columns, rows } = spanOf(written, next++);
        grid.tiles.push({ column, row, columns, rows, written });
      }
    }
  }
  grid.tiles.sort((one, other) => one.row - other.row || one.column - other.column);
  return grid;
}

/** @param {Settings} layout */
export function gridOf(layout) {
  const shape = shapeOf(layout.grid);
  const { large = 0, side = 1 } = shape;
  return filled(shape, [], listOf(layout.tiles), (written, index) =>
    index < large ? { columns: side, rows: side } : shapeOf(written?.span),
  );
}

/**
 * An entry whose span is right stays as it is written.
 * @param {any} written
 * @param {Shape} size
 */
function spanning(written, { columns, rows }) {
  const had = shapeOf(written?.span);
  if (had.columns === columns && had.rows === rows) {
    return written;
  }
  const { span: _, ...keys } = keysOf(written);
  if (columns * rows > 1) {
    return { ...keys, span: `${columns}x${rows}` };
  }
  return "camera" in keys && Object.keys(keys).length === 1 ? keys.camera : keys;
}

/**
 * @param {Settings} layout
 * @param {Grid} grid
 * @returns {Settings}
 */
function withGrid(layout, grid) {
  const entries = grid.tiles.map((tile) => spanning(tile.written, grid.large ? { columns: 1, rows: 1 } : tile));
  while (entries.length > 0 && entries.at(-1) === undefined) {
    entries.pop();
  }
  return { ...layout, tiles: entries.length ? entries.map((entry) => entry ?? { role: "empty" }) : undefined };
}

/**
 * The tile keeps its size.
 * @param {Settings} layout
 * @param {number} index
 * @param {any} written undefined empties it
 */
export function withTile(layout, index, written) {
  const grid = gridOf(layout);
  return withGrid(layout, { ...grid, tiles: replaced(grid.tiles, index, { ...grid.tiles[index], written }) });
}

/** @type {(layout: Settings, one: number, other: number) => Settings} */
export function swapped(layout, one, other) {
  const { tiles } = gridOf(layout);
  return withTile(withTile(layout, one, tiles[other].written), other, tiles[one].written);
}

/**
 * What the tile covers moves to empty cells, while there are any.
 * @param {Settings} layout
 * @param {number} index
 * @param {Shape} size it is cut at the grid's edges
 */
export function resized(layout, index, size) {
  const grid = gridOf(layout);
  const tile = grid.tiles[index];
  const grown = {
    ...tile,
    columns: Math.max(1, Math.min(size.columns, grid.columns - tile.column)),
    rows: Math.max(1, Math.min(size.rows, grid.rows - tile.row)),
  };
  const others = grid.tiles.filter((each) => each !== tile && worthKeeping(each));
  const covered = others.filter((each) => overlap(each, grown) && !isEmpty(each)).map((each) => each.written);
  return withGrid(layout, filled(grid, [grown, ...others.filter((each) => !overlap(each, grown))], covered));
}

/** @param {Tile} tile */
const worthKeeping = (tile) => !isEmpty(tile) || tile.columns * tile.rows > 1;

/**
 * Between plain grids, tiles that fit keep their places. To or from a preset, they keep their order.
 * @param {Settings} layout
 * @param {string} name a value of `grid`
 */
export function regridded(layout, name) {
  const [grid, shape] = [gridOf(layout), shapeOf(name)];
  const changed = { ...layout, grid: name };
  const staying =
    grid.large || shape.large ? [] : grid.tiles.filter((tile) => worthKeeping(tile) && inside(shape, tile));
  const moving = grid.tiles
    .filter((tile) => !isEmpty(tile) && !staying.includes(tile))
    .map((tile) => spanning(tile.written, { columns: 1, rows: 1 }));
  return withGrid(changed, shape.large ? gridOf({ grid: name, tiles: moving }) : filled(shape, staying, moving));
}

/**
 * Puts the entries into the empty tiles, while there are any.
 * @param {Settings} layout
 * @param {any[]} entries
 */
export function withEntries(layout, entries) {
  const grid = gridOf(layout);
  const free = grid.tiles.filter(isEmpty).slice(0, entries.length);
  const tiles = grid.tiles.map((tile) =>
    free.includes(tile) ? { ...tile, written: entries[free.indexOf(tile)] } : tile,
  );
  return withGrid(layout, { ...grid, tiles });
}

/** @param {Settings} layout */
export const usedTiles = (layout) => gridOf(layout).tiles.filter((tile) => !isEmpty(tile)).length;
