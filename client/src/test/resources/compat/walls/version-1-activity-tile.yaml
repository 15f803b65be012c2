# Frozen, like version-1.yaml. It has the tile that follows activity.
version: 1
cameras:
  - {name: Dock, url: "rtsp://dock.example/live"}
layouts:
  - {name: Watch, grid: 1+5, tiles: [{role: activity}, Dock]}
