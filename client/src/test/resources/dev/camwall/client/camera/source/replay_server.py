"""Serves H.264 files as one recording from GStreamer's ONVIF replay server.

Arguments: the frames in a second, then for each file its start in Unix milliseconds and its path.
"""

import sys

import gi

gi.require_version("Gst", "1.0")
gi.require_version("GstRtspServer", "1.0")
from gi.repository import GLib, Gst, GstRtspServer  # noqa: E402

NTP_SECONDS_AT_1970 = 2_208_988_800
DELIMITER = b"\0\0\0\1\x09"
SEQUENCE_HEADER = b"\0\0\0\1\x67"

# The NTP time in nanoseconds, the bytes, and whether the frame is the first of its file.
Frame = tuple[int, bytes, bool]


def read_frames(step: int, start_millis: int, path: str) -> list[Frame]:
    start = NTP_SECONDS_AT_1970 * Gst.SECOND + start_millis * Gst.MSECOND
    with open(path, "rb") as file:
        units = file.read().split(DELIMITER)[1:]
    return [(start + i * step, DELIMITER + unit, i == 0) for i, unit in enumerate(units)]


class Cursor:
    """Feeds one session. The server turns a Range into a seek, whose position is an NTP time."""

    def __init__(self, frames: list[Frame], step: int) -> None:
        self.frames = frames
        self.step = step
        self.next = 0
        self.start = frames[0][0]

    def seek(self, _source: Gst.Element, position: int) -> bool:
        ahead = [i for i, frame in enumerate(self.frames) if frame[0] + self.step > position]
        self.next = ahead[0] if ahead else len(self.frames)
        while ahead and SEQUENCE_HEADER not in self.frames[self.next][1]:
            self.next -= 1
        self.start = self.frames[self.next][0] if ahead else position
        return True

    def start_at_key_frame(self, pad: Gst.Pad, info: Gst.PadProbeInfo) -> Gst.PadProbeReturn:
        """A frame from before its segment cannot be stamped."""
        event = info.get_event()
        if event.type != Gst.EventType.SEGMENT:
            return Gst.PadProbeReturn.OK
        segment = event.parse_segment().copy()
        segment.start = segment.time = segment.position = self.start
        moved = Gst.Event.new_segment(segment)
        moved.set_seqnum(event.get_seqnum())
        pad.get_peer().send_event(moved)
        return Gst.PadProbeReturn.DROP

    def feed(self, source: Gst.Element, _length: int) -> None:
        if self.next == len(self.frames):
            source.emit("end-of-stream")
            return
        time, data, after_gap = self.frames[self.next]
        self.next += 1
        buffer = Gst.Buffer.new_wrapped(data)
        buffer.pts = buffer.dts = time
        buffer.duration = self.step
        if SEQUENCE_HEADER not in data:
            buffer.set_flags(Gst.BufferFlags.DELTA_UNIT)
        if after_gap:
            buffer.set_flags(Gst.BufferFlags.DISCONT)
        source.emit("push-buffer", buffer)


class Factory(GstRtspServer.RTSPOnvifMediaFactory):
    def __init__(self, frames: list[Frame], step: int) -> None:
        super().__init__()
        self.frames = frames
        self.step = step

    def do_create_element(self, _url: object) -> Gst.Element:
        source = Gst.parse_launch(
            "appsrc stream-type=seekable format=time caps=video/x-h264,stream-format=byte-stream,alignment=au"
        )
        source.set_property("duration", self.frames[-1][0] + 3600 * Gst.SECOND)
        cursor = Cursor(self.frames, self.step)
        source.connect("seek-data", cursor.seek)
        source.connect("need-data", cursor.feed)
        source.get_static_pad("src").add_probe(Gst.PadProbeType.EVENT_DOWNSTREAM, cursor.start_at_key_frame)
        payloader = Gst.parse_bin_from_description(
            "rtph264pay ! rtponviftimestamp ntp-offset=0 set-e-bit=true set-t-bit=true drop-out-of-segment=false", True
        )
        payloader.set_name("pay0")
        whole = Gst.Bin.new()
        whole.add(source)
        whole.add(payloader)
        source.link(payloader)
        return whole


def main(fps: str, *files: str) -> None:
    Gst.init(None)
    step = Gst.SECOND // int(fps)
    frames = [frame for i in range(0, len(files), 2) for frame in read_frames(step, int(files[i]), files[i + 1])]
    factory = Factory(frames, step)
    factory.set_media_gtype(GstRtspServer.RTSPOnvifMedia.__gtype__)
    factory.set_replay_support(True)
    server = GstRtspServer.RTSPOnvifServer(address="127.0.0.1", service="0")
    server.get_mount_points().add_factory("/recording", factory)
    server.attach(None)
    print(f"port {server.get_bound_port()}", flush=True)
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(*sys.argv[1:])
