http: {self_signed: true}
users:
  - {name: Anna, role: admin, password_hash: "$2b$04$abcdefghijklmnopqrstuuabcdefghijklmnopqrstuvwxyzABCDE"}
  - {name: Night shift, role: operator, token: a-long-and-random-token}
  - {name: prometheus, role: viewer, token_file: password.txt}
cameras:
  - {name: Yard, url: "pattern:bars"}
