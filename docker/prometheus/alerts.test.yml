# promtool test rules docker/prometheus/alerts.test.yml
# Each alert is asked for just before and at its time. The series that it does not list must not fire.
rule_files: [alerts.yml]
evaluation_interval: 15s

tests:
  - name: a wall that stays away, one that restarts once, and one that keeps restarting
    interval: 15s
    input_series:
      - {series: 'up{job="camwall", instance="dead"}', values: 1 0x20}
      - {series: 'up{job="camwall", instance="restarted"}', values: 1 0 0 0 1x17}
      - {series: 'up{job="camwall", instance="looping"}', values: 1 0 1 1 0 1 1 0 1x13}
      - {series: 'up{job="other", instance="printer"}', values: 1 0 1 0 1 0x16}
      - {series: 'up{job="other", instance="scanner"}', values: 0x20}
    alert_rule_test:
      - {alertname: CamwallWallDown, eval_time: 1m}
      - alertname: CamwallWallDown
        eval_time: 1m15s
        exp_alerts:
          - exp_labels: {severity: critical, job: camwall, instance: dead}
            exp_annotations: {summary: Wall dead does not answer. Nothing is known of its cameras.}
      - {alertname: CamwallWallUnsteady, eval_time: 1m30s}
      - alertname: CamwallWallUnsteady
        eval_time: 1m45s
        exp_alerts:
          - exp_labels: {severity: warning, job: camwall, instance: looping}
            exp_annotations: {summary: Wall looping keeps going away. Read its log.}
      - {alertname: CamwallNoWalls, eval_time: 5m}

  - name: the job has another name
    interval: 15s
    input_series:
      - {series: 'up{job="walls", instance="lobby"}', values: 1x8}
    alert_rule_test:
      - {alertname: CamwallNoWalls, eval_time: 45s}
      - alertname: CamwallNoWalls
        eval_time: 1m
        exp_alerts:
          - exp_labels: {severity: warning, job: camwall}
            exp_annotations:
              summary: Prometheus has no target in a job named camwall, so it would not notice a wall going down.

  - name: cameras that are down, and cameras that only look so
    interval: 15s
    input_series:
      - {series: 'camwall_camera_state{instance="lobby", camera="Unplugged", state="live"}', values: 1 0 0 0 0 0 0 0 0 1}
      - {series: 'camwall_camera_state{instance="lobby", camera="Unplugged", state="offline"}', values: 0 1 1 1 1 1 1 1 1 0}
      # On no screen, with a wrong password.
      - {series: 'camwall_camera_state{instance="lobby", camera="Refused", state="idle"}', values: 1 0 0 0 0 0 0 0 0 1}
      - {series: 'camwall_camera_state{instance="lobby", camera="Refused", state="unauthorized"}', values: 0 1 1 1 1 1 1 1 1 0}
      # It is connecting between its failures.
      - {series: 'camwall_camera_state{instance="lobby", camera="Retrying", state="live"}', values: 1 0 0 0 0 0 0 0 0 1}
      - {series: 'camwall_camera_state{instance="lobby", camera="Retrying", state="offline"}', values: 0 1 0 0 1 0 0 1 0 0}
      - {series: 'camwall_camera_state{instance="lobby", camera="Late", state="live"}', values: 1 0 0 0 0 0 0 0 0 1}
      - {series: 'camwall_camera_state{instance="lobby", camera="Late", state="stale"}', values: 0 1 1 1 1 1 1 1 1 0}
      # Stale, and connecting each time that the tour comes to it.
      - {series: 'camwall_camera_state{instance="lobby", camera="Touring", state="live"}', values: 1 0 0 0 0 0 0 0 0 1}
      - {series: 'camwall_camera_state{instance="lobby", camera="Touring", state="stale"}', values: 0 1 0 0 1 0 0 1 0 0}
      # On no screen.
      - {series: 'camwall_camera_state{instance="lobby", camera="Hidden", state="live"}', values: 1 0 0 0 0 0 0 0 0 0}
      - {series: 'camwall_camera_state{instance="lobby", camera="Hidden", state="idle"}', values: 0 1 1 1 1 1 1 1 1 1}
      - {series: 'camwall_camera_state{instance="lobby", camera="Hidden", state="offline"}', values: 0 0 0 0 0 0 0 0 0 0}
      - {series: 'camwall_camera_state{instance="lobby", camera="Hidden", state="stale"}', values: 0 0 0 0 0 0 0 0 0 0}
      # It came back while on no screen.
      - {series: 'camwall_camera_state{instance="lobby", camera="Shelved", state="idle"}', values: 0 0 1 1 1 1 1 1 1 1}
      - {series: 'camwall_camera_state{instance="lobby", camera="Shelved", state="offline"}', values: 1 1 0 0 0 0 0 0 0 0}
      - {series: 'camwall_camera_state{instance="lobby", camera="Rebooted", state="live"}', values: 1 0 0 0 1 1 1 1 1 1}
      - {series: 'camwall_camera_state{instance="lobby", camera="Rebooted", state="offline"}', values: 0 0 1 1 0 0 0 0 0 0}
      - {series: 'camwall_camera_state{instance="lobby", camera="Rebooted", state="stale"}', values: 0 1 0 0 0 0 0 0 0 0}
    alert_rule_test:
      - {alertname: CamwallCameraDown, eval_time: 1m}
      - {alertname: CamwallPictureStale, eval_time: 1m}
      - alertname: CamwallCameraDown
        eval_time: 1m15s
        exp_alerts: &down
          - exp_labels: {severity: critical, instance: lobby, camera: Unplugged}
            exp_annotations: {summary: Unplugged is down on wall lobby. Its tile names the cause.}
          - exp_labels: {severity: critical, instance: lobby, camera: Refused}
            exp_annotations: {summary: Refused is down on wall lobby. Its tile names the cause.}
          - exp_labels: {severity: critical, instance: lobby, camera: Retrying}
            exp_annotations: {summary: Retrying is down on wall lobby. Its tile names the cause.}
      - {alertname: CamwallCameraDown, eval_time: 2m, exp_alerts: *down}
      - alertname: CamwallPictureStale
        eval_time: 1m15s
        exp_alerts:
          - exp_labels: {severity: critical, instance: lobby, camera: Late}
            exp_annotations: {summary: "Late is connected to wall lobby, but gives no fresh picture."}
          - exp_labels: {severity: critical, instance: lobby, camera: Touring}
            exp_annotations: {summary: "Touring is connected to wall lobby, but gives no fresh picture."}
      # All are well again.
      - {alertname: CamwallCameraDown, eval_time: 2m15s}
      - {alertname: CamwallPictureStale, eval_time: 2m15s}

  - name: a camera that goes stale on its way down raises one alert
    interval: 15s
    input_series:
      - {series: 'camwall_camera_state{instance="lobby", camera="Gate", state="live"}', values: 1 0x8}
      - {series: 'camwall_camera_state{instance="lobby", camera="Gate", state="stale"}', values: 0 1 0x7}
      - {series: 'camwall_camera_state{instance="lobby", camera="Gate", state="offline"}', values: 0 0 1x7}
    alert_rule_test:
      - {alertname: CamwallPictureStale, eval_time: 1m15s}
      - alertname: CamwallCameraDown
        eval_time: 1m30s
        exp_alerts:
          - exp_labels: {severity: critical, instance: lobby, camera: Gate}
            exp_annotations: {summary: Gate is down on wall lobby. Its tile names the cause.}

  - name: lasting overload, a burst, a trickle, and frames of hidden cameras
    interval: 15s
    input_series:
      - {series: 'camwall_frames_total{instance="weak", camera="Gate", stage="decoded"}', values: 0+300x24}
      - {series: 'camwall_frames_total{instance="weak", camera="Hidden", stage="received"}', values: 0+9000x24}
      - {series: 'camwall_frames_dropped_total{instance="weak", camera="Gate", reason="overload"}', values: 0+75x24}
      - {series: 'camwall_frames_total{instance="burst", camera="Gate", stage="decoded"}', values: 0+300x24}
      - {series: 'camwall_frames_dropped_total{instance="burst", camera="Gate", reason="overload"}', values: 0+300x4 1200x19}
      - {series: 'camwall_frames_total{instance="sound", camera="Gate", stage="decoded"}', values: 0+370x24}
      - {series: 'camwall_frames_dropped_total{instance="sound", camera="Gate", reason="overload"}', values: 0+5x24}
      - {series: 'camwall_frames_dropped_total{instance="sound", camera="Hidden", reason="hidden"}', values: 0+375x24}
    alert_rule_test:
      - {alertname: CamwallOverloaded, eval_time: 5m}
      - alertname: CamwallOverloaded
        eval_time: 5m15s
        exp_alerts:
          - exp_labels: {severity: warning, instance: weak}
            exp_annotations: {summary: "Wall weak cannot decode all that it shows, and gives up frames."}

  - name: pictures that stay reduced or frozen, and ones that recover
    interval: 15s
    input_series:
      - {series: 'camwall_camera_degraded{instance="weak", camera="Gate"}', values: 1x20 0 1x40}
      - {series: 'camwall_camera_degraded{instance="weak", camera="Hall"}', values: 1x21 1x40}
      - {series: 'camwall_camera_degraded{instance="sound", camera="Gate"}', values: 1x20 0x41}
      - {series: 'camwall_camera_identical_picture{instance="lobby", camera="Gate"}', values: 1x20}
      - {series: 'camwall_camera_identical_picture{instance="lobby", camera="Hall"}', values: 1x10 0x9}
    alert_rule_test:
      - {alertname: CamwallPicturesReduced, eval_time: 14m45s}
      - alertname: CamwallPicturesReduced
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: info, instance: weak}
            exp_annotations: {summary: Wall weak shows 2 of its cameras at a reduced rate or detail.}
      - {alertname: CamwallPictureFrozen, eval_time: 4m45s}
      - alertname: CamwallPictureFrozen
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: warning, instance: lobby, camera: Gate}
            exp_annotations: {summary: Gate keeps sending wall lobby the identical picture.}

  - name: a file, a monitor and a broker that stay broken, and ones that are soon mended
    interval: 15s
    input_series:
      - {series: 'camwall_config_last_reload_successful{instance="lobby"}', values: 0x8}
      - {series: 'camwall_config_last_reload_successful{instance="mended"}', values: 0x5 1x2}
      - {series: 'camwall_screen_connected{instance="lobby", screen="1"}', values: 0 0 1x6}
      - {series: 'camwall_screen_connected{instance="lobby", screen="2"}', values: 0x8}
      - {series: 'camwall_mqtt_connected{instance="lobby"}', values: 0x8}
      - {series: 'camwall_mqtt_connected{instance="mended"}', values: 0x5 1x2}
      - {series: 'camwall_mqtt_connected{instance="without"}', values: NaN NaN NaN NaN NaN NaN NaN NaN NaN}
    alert_rule_test:
      - {alertname: CamwallScreenGone, eval_time: 45s}
      - alertname: CamwallScreenGone
        eval_time: 1m
        exp_alerts:
          - exp_labels: {severity: critical, instance: lobby, screen: "2"}
            exp_annotations: {summary: Screen 2 of wall lobby has lost its monitor.}
      - {alertname: CamwallReloadFailed, eval_time: 1m45s}
      - alertname: CamwallReloadFailed
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: warning, instance: lobby}
            exp_annotations:
              summary: The file of wall lobby has a mistake. The wall runs on, but could not start again.
      - {alertname: CamwallBrokerLost, eval_time: 1m45s}
      - alertname: CamwallBrokerLost
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: warning, instance: lobby}
            exp_annotations: {summary: "Wall lobby has lost its MQTT broker, and misses the alarms that come that way."}

  - name: a camera that keeps dropping out and a lasting fault of the wall, and ones that pass
    interval: 15s
    input_series:
      - {series: 'camwall_camera_unstable{instance="lobby", camera="Gate"}', values: 1x8}
      - {series: 'camwall_camera_unstable{instance="lobby", camera="Hall"}', values: 1x2 0x5}
      - {series: 'camwall_troubles{instance="lobby"}', values: 2x8}
      - {series: 'camwall_troubles{instance="mended"}', values: 1x2 0x5}
    alert_rule_test:
      - alertname: CamwallCameraUnstable
        eval_time: 1m
        exp_alerts:
          - exp_labels: {severity: critical, instance: lobby, camera: Gate}
            exp_annotations: {summary: Gate keeps dropping out on wall lobby.}
      - alertname: CamwallTrouble
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: warning, instance: lobby}
            exp_annotations: {summary: Wall lobby has a fault of its own. Its screens and its log name it.}

  - name: missed alarms, until they are read
    interval: 15s
    input_series:
      - {series: 'camwall_alarms_missed{instance="lobby"}', values: 0 2 2 0 0}
    alert_rule_test:
      - alertname: CamwallAlarmMissed
        eval_time: 30s
        exp_alerts:
          - exp_labels: {severity: critical, instance: lobby}
            exp_annotations: {summary: Wall lobby has alarms that nobody answered. Its history lists them.}
      - alertname: CamwallAlarmMissed
        eval_time: 1m
        exp_alerts: []
