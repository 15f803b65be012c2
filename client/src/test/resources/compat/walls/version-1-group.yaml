# Frozen, like version-1.yaml. It has the key that puts a camera into a group.
version: 1
defaults: {group: Warehouse}
cameras:
  - {name: Dock, url: "rtsp://dock.example/live", group: Warehouse/Outside}
  - {name: Aisle, url: "rtsp://aisle.example/live"}
