// For ArrangingIT, which evaluates it in the set-up page: layouts after seeded random changes, as the page draws them.
import("./page/setup/layouts/tile-grid.js").then((grids) => {
  let seed = 22;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const one = (items) => items[below(items.length)];
  const entries = ["Gate", { camera: "Dock" }, { role: "hotspot" }, { cycle: ["Gate", "Dock"], every: "5s" }, undefined];
  const tile = (layout) => below(grids.gridOf(layout).tiles.length);
  const changes = [
    (layout) => grids.withTile(layout, tile(layout), one(entries)),
    (layout) => grids.withEntries(layout, ["Gate", "Dock", "Gate"]),
    (layout) => grids.swapped(layout, tile(layout), tile(layout)),
    (layout) => grids.regridded(layout, below(3) ? `${1 + below(6)}x${1 + below(6)}` : one(Object.keys(grids.PRESETS))),
    (layout) => {
      const size = { columns: 1 + below(4), rows: 1 + below(4) };
      return grids.gridOf(layout).large ? layout : grids.resized(layout, tile(layout), size);
    },
  ];
  let layout = { grid: "3x3" };
  return Array.from({ length: 256 }, (_, n) => {
    layout = one(changes)(one(changes)(layout));
    const drawn = grids.gridOf(layout).tiles.map(({ column, row, columns, rows, written }) => {
      const { camera, cycle } = grids.keysOf(written);
      return `${column} ${row} ${columns} ${rows} [${[camera ?? cycle ?? []].flat().join(", ")}]`;
    });
    return { written: JSON.stringify({ ...layout, name: `L${n}` }), drawn };
  });
});
