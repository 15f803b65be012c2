# yaml-language-server: $schema=docs/wall.schema.json
#
# Save this as wall.yaml, put in your own cameras, and try it with: camwall check wall.yaml
# "camwall discover" can find them and write the file for you. The manual's configuration.md has every key.
version: 1

# These hold for every camera that does not say otherwise.
defaults:
  username: viewer
  password: ${CAMERA_PASSWORD:-change me}

cameras:
  # A small tile plays the sub stream, and an enlarged one the main stream.
  - name: Front door
    url: rtsp://cam1.example/Streaming/Channels/101
    sub_url: rtsp://cam1.example/Streaming/Channels/102

  # An ONVIF camera tells its own streams.
  - name: Hall
    url: onvif://cam2.example

  # Four channels of a recorder.
  - name: Shop {n}
    url: rtsp://nvr.example/Streaming/Channels/{n}02
    channels: 1-4
