package dev.camwall.client.replay.evidence;

import dev.camwall.decoder.mux.Mp4Copier;
import dev.camwall.decoder.mux.Mp4Format;
import dev.camwall.media.archive.RecordedUnit;
import java.io.IOException;
import java.nio.file.Path;

/** Fills one MP4. Its methods throw {@code FfmpegException} if the disk refuses. One thread calls. */
interface ClipSink extends AutoCloseable {
    /** Borrows the unit. Its {@code time} in the file is in its track's ticks. */
    void add(RecordedUnit unit, long time) throws IOException;

    void finish() throws IOException;

    @Override
    void close();

    /** One that notes the pictures that reach the file. */
    static ClipSink copying(Path file, Mp4Format format, PictureTimes written) {
        Mp4Copier copier = new Mp4Copier(file, format);
        return new ClipSink() {
            @Override
            public void add(RecordedUnit unit, long time) {
                copier.add(unit.unit(), time);
                written.add(unit.taken(), unit.startsTake());
            }

            @Override
            public void finish() {
                copier.finish();
            }

            @Override
            public void close() {
                copier.close();
            }
        };
    }
}
