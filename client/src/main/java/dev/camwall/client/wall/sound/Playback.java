package dev.camwall.client.wall.sound;

import dev.camwall.decoder.codec.SoundDecoder;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Track;
import org.jspecify.annotations.Nullable;

/** The sound device and the decoder. Only the sound thread calls. */
final class Playback {
    private static final int CHIME_RATE = 24_000;
    private static final double[] CHIME_HERTZ = {988, 784};
    private static final double NOTE_SECONDS = 0.45;

    private @Nullable Speaker speaker;
    private @Nullable SoundDecoder decoder;
    private @Nullable Track track;
    private boolean listening;
    private boolean chiming;

    /** False if there is no device. */
    boolean start() {
        listening = open() != null;
        return listening;
    }

    /** A missing device is looked for once in each spell of alarms, as the drivers print a complaint each time. */
    void chime() {
        Speaker device = chiming ? speaker : open();
        chiming = true;
        if (device != null) {
            device.ring(chimeSamples(), CHIME_RATE);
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
        speaker = speaker != null ? speaker : Speaker.open().orElse(null);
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
