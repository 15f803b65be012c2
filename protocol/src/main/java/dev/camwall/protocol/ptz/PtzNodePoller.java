package dev.camwall.protocol.ptz;

import dev.camwall.media.stream.StreamFault;
import dev.camwall.protocol.onvif.OnvifDevice;
import dev.camwall.protocol.onvif.model.StreamSelector;
import dev.camwall.protocol.soap.Rejection;
import java.util.Optional;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps asking what a camera can do, since presets are edited and cameras replaced. It runs on the device's thread. */
final class PtzNodePoller {
    private static final Logger LOG = LoggerFactory.getLogger(PtzNodePoller.class);
    private static final long FIRST_RETRY_SECONDS = 2;
    private static final long LONGEST_RETRY_SECONDS = 16;
    private static final long REFRESH_SECONDS = 300;

    private final OnvifDevice device;
    private final StreamSelector selector;
    private volatile Optional<PtzNode> node = Optional.empty();
    private volatile Optional<StreamFault> fault = Optional.empty();
    private long retrySeconds = FIRST_RETRY_SECONDS;
    private @Nullable ScheduledFuture<?> next;
    private boolean answered;
    private boolean closed;

    PtzNodePoller(OnvifDevice device, StreamSelector selector) {
        this.device = device;
        this.selector = selector;
    }

    /** Any thread. It outlasts an outage, so that a moving camera can still be stopped. */
    Optional<PtzNode> node() {
        return node;
    }

    /** Any thread. Why it is not known whether the camera has motors. */
    Optional<StreamFault> fault() {
        return fault;
    }

    void read() {
        next = null;
        var unused = device.enquiries().take(() -> PtzNode.of(device, selector)).whenComplete((found, failure) -> {
            if (failure == null) {
                answered = true;
                node = found;
                fault = Optional.empty();
                retrySeconds = FIRST_RETRY_SECONDS;
                readAfter(REFRESH_SECONDS);
                return;
            }
            StreamFault why = Rejection.faultOf(failure);
            if (!answered) {
                fault = Optional.of(why);
            }
            if (retrySeconds == FIRST_RETRY_SECONDS) {
                LOG.info("Cannot ask {} whether {} is steerable: {}", device.endpoint(), selector, why.message());
            }
            device.outdate();
            readAfter(retrySeconds);
            retrySeconds = Math.min(LONGEST_RETRY_SECONDS, 2 * retrySeconds);
        });
    }

    /** An order failed, perhaps as the camera has other tokens now. */
    void readSoon() {
        if (next != null && next.getDelay(TimeUnit.SECONDS) > LONGEST_RETRY_SECONDS) {
            next.cancel(false);
            readAfter(FIRST_RETRY_SECONDS);
        }
    }

    private void readAfter(long seconds) {
        if (!closed) {
            next = device.thread().schedule(this::read, seconds, TimeUnit.SECONDS);
        }
    }

    void close() {
        closed = true;
        if (next != null) {
            next.cancel(false);
        }
    }
}
