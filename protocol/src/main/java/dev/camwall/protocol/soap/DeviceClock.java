package dev.camwall.protocol.soap;

import dev.camwall.media.base.NanoClock;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What time a device thinks it is. Once set, it runs on whatever is done to this machine's date. */
public final class DeviceClock {
    private final NanoClock nanos;
    private final Clock local;
    private @Nullable Instant setTo;
    private long setNanos;

    public DeviceClock(NanoClock nanos, Clock local) {
        this.nanos = nanos;
        this.local = local;
    }

    /** With no reading, this machine's time is the best guess. */
    public void set(Optional<Instant> reading) {
        setTo = reading.orElse(null);
        setNanos = nanos.nanos();
    }

    public Instant now() {
        return setTo == null ? local.instant() : setTo.plusNanos(nanos.nanos() - setNanos);
    }
}
