# Added to compose.yaml, it gives both walls an NVIDIA GPU. See docs/docker.md.
x-gpu: &gpu
  deploy:
    resources:
      reservations:
        devices:
          - driver: nvidia
            count: 1
            capabilities: [gpu, compute, video, graphics, display]

services:
  control: *gpu
  lobby: *gpu
