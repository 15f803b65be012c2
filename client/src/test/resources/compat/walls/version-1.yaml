# Frozen: every later camwall must give this file the same meaning. Put a new key in a new file beside it.
version: 1
http:
  listen: '[::1]:9000'
  token: ${TOKEN}
  tls: {certificate: any.pem, key: any.pem}
x-lens: &lens
  url: rtsp://hall.example/live
defaults:
  username: viewer
  password: pa$${ss}
  stale_after: ${STALE:-3s}
cameras:
  - name: Gate
    url: rtsps://gate.example/main?a=1
    sub_url: rtsps://gate.example:8322/sub
    stream: sub
    username: '007'
    password_file: password.txt
    stale_after: 1.5s
    transport: http
    fingerprint: 000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f
    legacy_tls: true
    buffer: 200ms
    warm: yes
    onvif: {url: 'onvif://gate.example:2020', username: operator, password: '#4'}
    ptz: false
    events: [motion]
    aspect: '4:3'
    fit: cover
    rotate: 90
    mirror: true
    crop: {x: 0.25, y: 0.125, width: 0.5, height: 0.75}
    color: {matrix: bt2020, range: full, transfer: hlg}
    masks:
      - [[0, 0], [0.5, 0], [0, 0.25]]
      - {style: pixelated, points: [[1, 1], [0.5, 1], [1, 0.75]]}
    text:
      - Plain
      - {words: Loading bay, position: bottom-right, size: 0.1, color: orange, opacity: 0.5}
      - {words: Here, position: [0.25, 0.5], color: '#102030'}
    effects:
      - low_light: {amount: 0.6}
      - brightness: {amount: -0.2}
      - contrast: {amount: 2}
      - gamma: {amount: 3}
      - grayscale: {}
      - blur: {radius: 4}
      - sharpen: {amount: 1}
      - emboss: {amount: 1.5}
      - kernel: {weights: [[1, 2, 3], [4, 5, 6], [7, 8, 9]], bias: 0.5}
      - sobel: {gain: 3, threshold: 0.2, softness: 0.1, direction: true}
      - prewitt: {gain: 4, threshold: 0.3, softness: 0.2, direction: false}
      - canny: {high: 0.5, low: 0.25, radius: 2}
      - overlay: {color: blue, opacity: 0.75}
      - cartoon: {levels: 4, outline: 0.25}
      - motion: {threshold: 0.1, color: yellow}
      - glsl: {file: own.glsl, level: 0.2}
  - name: Shop {n}
    url: rtsp://nvr.example/{n}
    channels: 09-10
    password: other
    onvif: {url: 'onvif://nvr.example?channel={n}', password_file: password.txt}
    effects: [grayscale, blur: 5]
  - {url: 'http://us%65r:p%40ss@still.example/now.jpg', interval: 5s, fisheye: false}
  - {name: Bench, url: 'file:bench.yuv', username: '', raw: {format: p010, size: 64x32, fps: 12.5, stride: 256}}
  - <<: *lens
    name: Hall
    fisheye:
      mount: wall
      projection: equisolid
      center: [0.4, 0.6]
      radius: 0.45
      fov: 190
      view: {pan: 10, tilt: 20, fov: 30}
  - {<<: *lens, name: Strip, fisheye: {view: &strip {panorama: {pan: 1, tilt: 41, fov: 300}}}}
  - {<<: *lens, name: Halves, fisheye: {view: &halves {double_panorama: [{pan: 2, tilt: 42, fov: 170}, {pan: 182}]}}}
  - {<<: *lens, name: Quarters, fisheye: {view: &quarters {quad: [{pan: 3, tilt: 43, fov: 80}]}}}
layouts:
  - name: Day
    grid: 4x2
    tiles:
      - {camera: Hall, span: 1x2, view: {pan: 40, tilt: 50, fov: 60}}
      - {cycle: [Shop 09, Shop 10], every: 7s}
      - {role: hotspot}
      - {role: alarm}
      - {role: map, floor: Upstairs, view: top}
      - {role: empty}
      - Gate
  - name: Night
    grid: 1+5
    tiles: [{camera: Strip, view: *quarters}, {camera: Halves, view: *strip}, {camera: Quarters, view: *halves}, {camera: Hall, view: round}]
tour: {layouts: [Night, Day], every: 1m}
screens:
  - {monitor: 2, layout: Day}
  - {monitor: HDMI-1, tour: {layouts: [Day, Night, Day], every: 5s}}
map:
  floors:
    - name: Ground
      file: site.glb
      scale: 0.01
      up: z
      cameras:
        - {camera: Gate, at: [12, 4, 3], heading: 90, tilt: 25, fov: 60, range: 15}
    - {name: Upstairs, file: plan.png, width: 40, cameras: [{camera: Bench, at: [1, 2]}]}
replay: {length: 2m, memory: 1GiB}
evidence: {folder: saved}
history: {file: history.json}
clock: true
kiosk: true
alarms:
  enlarge: true
  chime: false
  timeout: 1h
  snooze: 90s
  armed: [Sat-Mon 18:00-07:00, Wed]
  offline_after: 30s
  clip: {before: 5s, after: 15s}
mqtt:
  url: mqtts://broker.example
  username: wall
  password_file: password.txt
  ca_file: any.pem
  wall: lobby
  groups: [north, south]
  prefix: site
  home_assistant: false
  rules:
    - topic: door/+/state
      when: {contact: false, after.label: [person, car]}
      on_change: true
      camera: Gate
      text: '{after.label} seen'
      priority: 10
      id: '{id}'
      time: '{at}'
      armed: Tue 08:00-09:30
