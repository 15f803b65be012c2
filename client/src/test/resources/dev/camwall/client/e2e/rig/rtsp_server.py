"""Serves one raw RGB picture from GStreamer's RTSP server, in each form of STREAMS, behind a Digest login."""

import sys

import gi

gi.require_version("Gst", "1.0")
gi.require_version("GstRtsp", "1.0")
gi.require_version("GstRtspServer", "1.0")
from gi.repository import GLib, Gst, GstRtsp, GstRtspServer  # noqa: E402

ROLE = "viewer"

X264 = "x264enc speed-preset=superfast key-int-max=10 threads=1"
X265 = "x265enc speed-preset=ultrafast key-int-max=10 option-string=pools=none:log-level=none"
LIVE = "tune=zerolatency"
H264 = "rtph264pay config-interval=-1"
H265 = "rtph265pay config-interval=-1"
# The matrices differ, so a player that ignores the stream's tags gets some picture's colours wrong.
BT601 = "I420,colorimetry=bt601"
BT709 = "I420,colorimetry=bt709"
JFIF = "colorimetry=1:4:7:1"

# By path: the raw format, the encoder and the payloader.
STREAMS: dict[str, tuple[str, str, str]] = {
    "h264": (BT601, f"{X264} {LIVE}", H264),
    "h264-b-frames": (BT709, f"{X264} bframes=2 b-adapt=false rc-lookahead=0 sync-lookahead=0", H264),
    "h264-slices": (BT601, f"{X264} {LIVE} option-string=slices=4", f"{H264} aggregate-mode=zero-latency mtu=100"),
    "h264-intra-refresh": (BT601, f"{X264} {LIVE} intra-refresh=true", H264),
    "h264-422-10-bits": ("I422_10LE,colorimetry=bt709", f"{X264} {LIVE}", H264),
    "h265": (BT709, f"{X265} {LIVE}", H265),
    "h265-10-bits": ("I420_10LE,colorimetry=bt709", f"{X265} {LIVE}", f"{H265} aggregate-mode=zero-latency mtu=100"),
    "jpeg": (f"I420,{JFIF}", "jpegenc", "rtpjpegpay"),
    "jpeg-422": (f"Y42B,{JFIF}", "jpegenc", "rtpjpegpay"),
}

# By path: how a tone of 440 Hz is sent beside the H.264 picture.
SOUNDS: dict[str, str] = {
    "pcmu": "audio/x-raw,rate=8000,channels=1 ! mulawenc ! rtppcmupay",
    "pcma": "audio/x-raw,rate=8000,channels=1 ! alawenc ! rtppcmapay",
    "aac": "audio/x-raw,rate=16000,channels=1 ! voaacenc ! rtpmp4gpay",
    "aac-latm": "audio/x-raw,rate=44100,channels=2 ! voaacenc ! rtpmp4apay",
    "opus": "audio/x-raw,rate=48000,channels=2 ! opusenc ! rtpopuspay",
}


def factory(path: str, picture: str, width: int, height: int) -> GstRtspServer.RTSPMediaFactory:
    raw, encoder, payloader = STREAMS.get(path, STREAMS["h264"])
    sound = f"audiotestsrc is-live=true freq=440 ! {SOUNDS[path]} name=pay1" if path in SOUNDS else ""
    media = GstRtspServer.RTSPMediaFactory()
    media.set_launch(
        f'( filesrc location="{picture}" ! rawvideoparse format=rgb width={width} height={height}'
        f" ! videoconvert ! video/x-raw,format={raw}"
        " ! imagefreeze is-live=true ! video/x-raw,framerate=10/1"
        f" ! {encoder} ! {payloader} name=pay0 {sound} )"
    )
    groups = GstRtspServer.RTSPAddressPool()
    groups.add_range("239.255.7.1", "239.255.7.9", 5000, 5009, 1)
    media.set_address_pool(groups)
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


def main(address: str, picture: str, width: str, height: str, username: str, password: str) -> None:
    Gst.init(None)
    server = GstRtspServer.RTSPServer(address=address, service="0")
    server.set_auth(digest_login(username, password))
    for path in STREAMS | SOUNDS:
        server.get_mount_points().add_factory(f"/{path}", factory(path, picture, int(width), int(height)))
    server.attach(None)
    print(f"port {server.get_bound_port()}", flush=True)
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(*sys.argv[1:])
