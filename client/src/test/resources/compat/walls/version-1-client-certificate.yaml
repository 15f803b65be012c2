# Frozen, like version-1.yaml. It has the keys of a client certificate for MQTT.
version: 1
cameras:
  - {name: Gate, url: "rtsp://gate.example/live"}
mqtt: {url: 'mqtts://broker.example', certificate_file: any.pem, key_file: any.pem}
