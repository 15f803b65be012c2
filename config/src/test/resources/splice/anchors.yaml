# A site whose cameras share their logins.
x-login: &login   # for the yard
  user: guard
  password: ${YARD_PASSWORD}
x-quiet: &quiet {audio: false, fit: fill}
x-both: &both
  <<: [*login, *quiet]
  transport: tcp

cameras:
  # By the road
  - &gate
    name: Gate
    url: rtsp://gate.example/1   # main stream
    user: admin
    password: &secret 'p#1'
    masks: &window
      - [0, 0, 0.2, 0.2]  # the neighbour's

  - <<: *gate
    name: Dock
    url: rtsp://dock.example/1
  - {<<: *gate, name: Shed, url: 'rtsp://shed.example/1'}
  - name: Yard 📷
    <<: *both
    masks: *window
  - name: NVR {n}
    channels: 1-8
    password: *secret
    onvif: *login

layouts:
  - name: Day
    tiles: &outside [Gate, Dock]
  - name: Night
    tiles: *outside
