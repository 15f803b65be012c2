package dev.camwall.decoder.demux;

import dev.camwall.decoder.fetch.Bytes;
import dev.camwall.decoder.fetch.Hls;
import dev.camwall.decoder.pace.Pacing;
import org.jspecify.annotations.Nullable;

/** Where one connection gets its container. The reader thread calls. */
interface Origin {
    /**
     * A container that is ready to be read.
     *
     * @param formats the demuxers that its content may choose from, with commas between
     * @param hls fetches what it names, if it is a playlist
     */
    record Container(Bytes bytes, String formats, @Nullable Hls hls) {}

    /** Starts from the beginning of a file, or from the present of a stream. The caller closes the bytes. */
    Container open();

    /** Asked once the first picture has been read. */
    Pacing pacing(Demuxer demuxer);
}
