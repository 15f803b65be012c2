# Frozen, like version-1.yaml. It has the kinds of event that came after the first release.
version: 1
cameras:
  - {name: Gate, url: "onvif://gate.example", events: [signal_loss, person, vehicle, line, intrusion, doorbell]}
