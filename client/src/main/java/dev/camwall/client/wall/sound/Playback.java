package dev.camwall.client.wall.sound;

import dev.camwall.decoder.codec.SoundDecoder;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Track;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The sound device and the decoder. Only the sound thread calls, unless noted. */
final class Playback {
    private static final Logger LOG = LoggerFactory.getLogger(Playback.class);
    private static final int CHIME_RATE = 24_000;
    private static final double[] CHIME_HERTZ = {988, 784};
    private static final double NOTE_SECONDS = 0.45;

    private final boolean headless;
    private @Nullable Speaker speaker;
    private @Nullable SoundDecoder decoder;
    private @Nullable Track track;
    private boolean listening;
    private boolean chiming;
    private boolean hadDevice;
    private boolean lastOpenFailed;
    private volatile boolean unheard;

    Playback(boolean headless) {
        this.headless = headless;
    }

    /** From a chime that found no device, until one opens. Any thread. */
    boolean isUnheard() {
        return unheard;
    }

    /** False if there is no device. */
    boolean start() {
        listening = open() != null;
        return listening;
    }

    void chime() {
        chiming = true;
        Speaker device = open();
        if (device != null) {
            device.ring(chimeSamples(), CHIME_RATE);
        } else if (!unheard && (hadDevice || !headless)) {
            // A server with no sound was never meant to be heard.
            unheard = true;
            LOG.warn("The alarm chime cannot be heard, as no sound device opens. The wall keeps trying.");
        }
    }

    /** Whether a device is in use, and could go away, or one is missed. */
    boolean needsChecks() {
        return speaker != null || listening || unheard;
    }

    /** Replaces a device that is missing or has gone away. A chime that it may have swallowed is rung again. */
    void check() {
        if (!needsChecks() || (speaker != null && speaker.isConnected())) {
            return;
        }
        if (chiming) {
            chime();
        } else {
            open();
            closeIfIdle();
        }
    }

    /** Two falling notes. */
    private static short[] chimeSamples() {
        int length = (int) (NOTE_SECONDS * CHIME_RATE);
        short[] samples = new short[CHIME_HERTZ.length * length];
        for (int i = 0; i < samples.length; i++) {
            double time = (double) (i % length) / CHIME_RATE;
            double swell = Math.min(1, time / 0.005) * Math.pow(1 - time / NOTE_SECONDS, 2);
            double wave = Math.sin(2 * Math.PI * CHIME_HERTZ[i / length] * time);
            samples[i] = (short) (0.6 * Short.MAX_VALUE * swell * wave);
        }
        return samples;
    }

    void endChimes() {
        chiming = false;
        closeIfIdle();
    }

    private @Nullable Speaker open() {
        if (speaker != null && !speaker.isConnected()) {
            speaker.close();
            speaker = null;
        }
        if (speaker == null) {
            // The driver's first complaint may tell why. The rest would fill the log.
            Optional<Speaker> found = lastOpenFailed ? AlsaMessages.without(Speaker::open) : Speaker.open();
            speaker = found.orElse(null);
            lastOpenFailed = found.isEmpty();
            hadDevice |= found.isPresent();
        }
        if (speaker != null && unheard) {
            unheard = false;
            LOG.info("The alarm chime has a sound device again");
        }
        return speaker;
    }

    /** Borrows the unit. */
    void play(AccessUnit unit) {
        if (speaker == null) {
            return;
        }
        if (decoder == null || !unit.track().equals(track)) {
            closeDecoder();
            track = unit.track();
            decoder = new SoundDecoder(track);
        }
        decoder.decode(unit, speaker::play);
    }

    void stop() {
        closeDecoder();
        listening = false;
        if (speaker != null) {
            speaker.hush();
        }
        closeIfIdle();
    }

    /** Its mixer would go on working. */
    private void closeIfIdle() {
        if (speaker != null && !listening && !chiming) {
            speaker.close();
            speaker = null;
        }
    }

    private void closeDecoder() {
        if (decoder != null) {
            decoder.close();
            decoder = null;
        }
    }
}
