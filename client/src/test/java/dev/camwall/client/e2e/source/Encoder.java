package dev.camwall.client.e2e.source;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Child;
import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

/** One run of the system's ffmpeg, fed with cards. They go in as IVF, so that each keeps its time as its timestamp. */
final class Encoder {
    /** A key frame each second. The fixed quantiser makes a repeated picture decode the same each time. */
    static final String H264 = "-map 0 -c:v libx264 -threads 1 -preset ultrafast -tune zerolatency -qp 28 -g "
            + TimeCard.FPS + " -flags +global_header";

    private static final String INPUT =
            "ffmpeg -nostats -filter_threads 1 -vsync passthrough -probesize 32 -fpsprobesize 0 -f ivf -i pipe:0 ";

    private final Child process;
    private volatile boolean stopped;

    /** The outputs are ffmpeg's arguments, with a blank between each two. */
    Encoder(Rig rig, String outputs) throws IOException {
        process = rig.start(Map.of(), List.of((INPUT + outputs).split(" ")));
        // Cards would grow old in the pipe while the program loads.
        process.awaitOutput("(libavformat)");
        ByteBuffer header = ByteBuffer.allocate(32).order(LITTLE_ENDIAN);
        header.put("DKIF".getBytes(US_ASCII));
        header.putShort((short) 0).putShort((short) 32).put("I420".getBytes(US_ASCII));
        header.putShort((short) TimeCard.WIDTH).putShort((short) TimeCard.HEIGHT);
        header.putInt(TimeCard.FPS).putInt(1);
        process.input().write(header.array());
    }

    /** Does nothing once the run is over. */
    synchronized void encode(byte[] picture, int frame) {
        if (stopped) {
            return;
        }
        try {
            ByteBuffer packet = ByteBuffer.allocate(12 + picture.length).order(LITTLE_ENDIAN);
            packet.putInt(picture.length).putLong(frame).put(picture);
            process.input().write(packet.array());
            process.input().flush();
        } catch (IOException exited) {
            stopped = true;
        }
    }

    /** Ends the input, so that ffmpeg closes each output in good order. */
    synchronized void finish() throws IOException {
        stopped = true;
        process.input().close();
        assertThat(process.exitStatus()).as(process.output()).isZero();
    }

    void kill() {
        stopped = true;
        process.kill();
    }
}
