# Frozen, like version-1.yaml. It has the keys that exclude one of that file's, and no version.
http: {token_file: password.txt}
cameras:
  - {url: 'pattern:bars', raw: {format: yuy2, size: 320x240}}
mqtt: {url: 'mqtt://broker.example', username: wall, password: typed}
