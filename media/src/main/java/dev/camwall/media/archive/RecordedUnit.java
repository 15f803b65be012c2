package dev.camwall.media.archive;

import dev.camwall.media.stream.AccessUnit;
import java.time.Instant;

/**
 * One compressed picture from an archive. Whoever has it closes it.
 *
 * @param taken its time of capture; with B-frames, these do not rise in decoding order
 * @param startsTake a decoder must start again at this key frame, whose timestamp need not follow the last one's: it is
 *     the first, or follows a gap, a loss or a change of stream
 */
public record RecordedUnit(AccessUnit unit, Instant taken, boolean startsTake) implements AutoCloseable {
    @Override
    public void close() {
        unit.close();
    }
}
