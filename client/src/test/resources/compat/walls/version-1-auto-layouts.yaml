version: 1
cameras:
  - {name: Dock, url: "rtsp://dock.example/live", group: Warehouse}
auto_layouts: true
layouts:
  - {name: Mine, grid: 1x1, tiles: [Dock]}
tour: {layouts: [Warehouse, Mine]}
