# Frozen, like version-1.yaml. It has the keys for activity and tampering.
version: 1
defaults:
  activity: {sensitivity: 0.7, ignore: [[[0, 0], [1, 0], [1, 0.1]]], alarm: false}
  tamper: {alarm: true}
cameras:
  - name: Dock
    url: "rtsp://dock.example/live"
    activity: {sensitivity: 0.3, ignore: [[[0, 0], [1, 0], [1, 0.2]]], alarm: true}
    tamper: {alarm: false}
  - {name: Street, url: "rtsp://street.example/live", activity: false, tamper: false}
