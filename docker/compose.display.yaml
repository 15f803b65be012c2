# Added to compose.yaml, it shows the control wall on the host's X display. See docs/docker.md.
services:
  control:
    command: [run, /etc/camwall/control.yaml]
    # The X server admits the wall as the desktop's own user.
    user: ${CAMWALL_USER:?set it to your user and group ids, as in 1000:1000}
    environment:
      DISPLAY: ${DISPLAY:?there is no X display}
    volumes:
      - /tmp/.X11-unix:/tmp/.X11-unix:ro
      # The headless wall's files belong to another user.
      - display-data:/data
    # Mesa hands pictures to the X server in shared memory.
    ipc: host
    # A window that was closed stays closed.
    restart: on-failure

volumes:
  display-data:
