--- # Every way of writing that an editor allows.
cameras:
- name:    "Gate"     # aligned
  url: >-
    rtsp://gate.example/1
  # about the group
  group:
  masks:
  - - 0
    - 0.5
  -   [1, 2,3 , 4,]
# - name: Old
#   url: rtsp://old.example/1
-
  name: Dock
  note: |
    # no remark
    two lines

  'sub_url':
    # on the next line
    rtsp://dock.example/2
- rtsp://plain.example/1
-   name: Far
    crop: { x: 0, y: 0 }
        # deeper

# Layouts
layouts: [
    # by day
    {name: Day, tiles: [Gate, Dock]},  # first
    {name: Night,
     tiles: []}

]
tours: [a, # one
   b, c  # three
   , d]
mqtt: {
  url: "mqtt://broker.example",
  wall: !!str 007,
}
effects: [
  low_light,
  sharpen: 2
]
http: {}
alarms:
        hold: a long
          plain text
        arm: []  # never
# The end
