# Frozen, like version-1.yaml. It has the keys that say how long clips and rows are kept.
version: 1
cameras:
  - {name: Gate, url: "rtsp://gate.example/live"}
evidence: {keep: 30d}
history: {keep: 365d}
