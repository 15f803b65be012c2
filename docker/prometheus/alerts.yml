# For walls that are scraped at least every 15 s, in a job named camwall. See docs/monitoring.md.
groups:
  - name: camwall
    rules:
      - alert: CamwallWallDown
        expr: up{job="camwall"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "Wall {{ $labels.instance }} does not answer. Nothing is known of its cameras."

      # A supervisor can restart a wall too quickly for the rule above, and each restart resets the rules below.
      - alert: CamwallWallUnsteady
        expr: resets(up{job="camwall"}[15m]) >= 3
        labels: {severity: warning}
        annotations:
          summary: "Wall {{ $labels.instance }} keeps going away. Read its log."

      - alert: CamwallNoWalls
        expr: absent(up{job="camwall"})
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "Prometheus has no target in a job named camwall, so it would not notice a wall going down."

      # camwall_camera_up is also 0 for a sound camera on no screen, so these two rules read the state.
      # They look back, because a faulty camera passes through other states as it retries or comes round in a tour.
      - alert: CamwallCameraDown
        expr: |
          max without (state) (max_over_time(camwall_camera_state{state=~"offline|unauthorized"}[45s])) == 1
          and max without (state) (camwall_camera_state{state=~"live|idle"}) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.camera }} is down on wall {{ $labels.instance }}. Its tile names the cause."

      - alert: CamwallPictureStale
        expr: |
          max without (state) (max_over_time(camwall_camera_state{state="stale"}[45s])) == 1
          and max without (state) (camwall_camera_state{state=~"live|idle"}) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.camera }} is connected to wall {{ $labels.instance }}, but gives no fresh picture."

      - alert: CamwallPictureFrozen
        expr: camwall_camera_identical_picture == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.camera }} keeps sending wall {{ $labels.instance }} the identical picture."

      - alert: CamwallCameraUnstable
        expr: camwall_camera_unstable == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.camera }} keeps dropping out on wall {{ $labels.instance }}."

      # The alarm has already waited for as long as the wall allows.
      - alert: CamwallAlarmMissed
        expr: camwall_alarms_missed > 0
        labels: {severity: critical}
        annotations:
          summary: "Wall {{ $labels.instance }} has alarms that nobody answered. Its history lists them."

      - alert: CamwallTrouble
        expr: camwall_troubles > 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "Wall {{ $labels.instance }} has a fault of its own. Its screens and its log name it."

      # Against decoded frames, since those received include the cameras on no screen.
      - alert: CamwallOverloaded
        expr: |
          sum without (camera, reason) (rate(camwall_frames_dropped_total{reason="overload"}[1m]))
          > 0.05 * sum without (camera, stage) (rate(camwall_frames_total{stage="decoded"}[1m]))
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Wall {{ $labels.instance }} cannot decode all that it shows, and gives up frames."

      # A wall that has given up main streams, or draws slowly, need not drop a frame before decoding.
      - alert: CamwallPicturesReduced
        expr: sum without (camera) (max_over_time(camwall_camera_degraded[1m])) > 0
        for: 15m
        labels: {severity: info}
        annotations:
          summary: "Wall {{ $labels.instance }} shows {{ $value }} of its cameras at a reduced rate or detail."

      - alert: CamwallReloadFailed
        expr: camwall_config_last_reload_successful == 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "The file of wall {{ $labels.instance }} has a mistake. The wall runs on, but could not start again."

      - alert: CamwallScreenGone
        expr: camwall_screen_connected == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "Screen {{ $labels.screen }} of wall {{ $labels.instance }} has lost its monitor."

      - alert: CamwallBrokerLost
        expr: camwall_mqtt_connected == 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "Wall {{ $labels.instance }} has lost its MQTT broker, and misses the alarms that come that way."
