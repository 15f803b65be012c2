"""Serves one raw RGB picture from GStreamer's RTSP server, as /h264 and /h265, behind a Digest login."""

import sys

import gi

gi.require_version("Gst", "1.0")
gi.require_version("GstRtsp", "1.0")
gi.require_version("GstRtspServer", "1.0")
from gi.repository import GLib, Gst, GstRtsp, GstRtspServer  # noqa: E402

ROLE = "viewer"

# The matrices differ, so a player that ignores the stream's tags gets one picture's colours wrong.
STREAMS: dict[str, tuple[str, str]] = {
    "h264": ("bt601", "x264enc tune=zerolatency speed-preset=ultrafast key-int-max=10 threads=1"),
    "h265": ("bt709", "x265enc tune=zerolatency speed-preset=ultrafast key-int-max=10 option-string=pools=none"),
}


def factory(codec: str, picture: str, width: int, height: int) -> GstRtspServer.RTSPMediaFactory:
    colorimetry, encoder = STREAMS[codec]
    media = GstRtspServer.RTSPMediaFactory()
    media.set_launch(
        f'( filesrc location="{picture}" ! rawvideoparse format=rgb width={width} height={height}'
        f" ! videoconvert ! video/x-raw,format=I420,colorimetry={colorimetry}"
        " ! imagefreeze is-live=true ! video/x-raw,framerate=10/1"
        f" ! {encoder} ! rtp{codec}pay name=pay0 pt=96 config-interval=-1 )"
    )
    media.set_protocols(GstRtsp.RTSPLowerTrans.TCP)
    permissions = GstRtspServer.RTSPPermissions()
    permissions.add_permission_for_role(ROLE, "media.factory.access", True)
    permissions.add_permission_for_role(ROLE, "media.factory.construct", True)
    media.set_permissions(permissions)
    return media


def digest_login(username: str, password: str) -> GstRtspServer.RTSPAuth:
    token = GstRtspServer.RTSPToken()
    token.set_string("media.factory.role", ROLE)
    auth = GstRtspServer.RTSPAuth()
    auth.set_supported_methods(GstRtsp.RTSPAuthMethod.DIGEST)
    auth.add_digest(username, password, token)
    return auth


def main(picture: str, width: str, height: str, username: str, password: str) -> None:
    Gst.init(None)
    server = GstRtspServer.RTSPServer(address="127.0.0.1", service="0")
    server.set_auth(digest_login(username, password))
    for codec in STREAMS:
        server.get_mount_points().add_factory(f"/{codec}", factory(codec, picture, int(width), int(height)))
    server.attach(None)
    print(f"port {server.get_bound_port()}", flush=True)
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(*sys.argv[1:])
