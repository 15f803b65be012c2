package dev.camwall.decoder.demux;

import dev.camwall.decoder.container.Container;
import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.pace.Pacing;
import dev.camwall.decoder.pace.PlayoutBuffer.Timing;
import org.bytedeco.ffmpeg.avcodec.AVPacket;

/** Where one connection gets its container. The reader thread calls. */
interface Origin {
    /** Starts from the beginning of a file, or from the present of a stream. The caller closes the bytes. */
    Container open();

    /** Asked once a container's first picture has been read. It throws if that shows the input unfit to play. */
    Pacing pacing(Demuxer demuxer);

    /** Whether data is known to be missing in or soon after the picture. Borrows the packet. */
    default boolean mayBeDamaged(AVPacket packet) {
        return false;
    }

    /** Asked for each picture as it is read. Borrows the packet. */
    Timing timing(Demuxer demuxer, AVPacket packet, long decodeNanos);
}
