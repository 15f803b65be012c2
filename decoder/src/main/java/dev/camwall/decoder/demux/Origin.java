package dev.camwall.decoder.demux;

import dev.camwall.decoder.container.Container;
import dev.camwall.decoder.container.Demuxer;
import dev.camwall.decoder.pace.Pacing;

/** Where one connection gets its container. The reader thread calls. */
interface Origin {
    /** Starts from the beginning of a file, or from the present of a stream. The caller closes the bytes. */
    Container open();

    /** Asked once the first picture has been read. */
    Pacing pacing(Demuxer demuxer);
}
