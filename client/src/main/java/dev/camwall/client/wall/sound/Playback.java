package dev.camwall.client.wall.sound;

import dev.camwall.decoder.codec.SoundDecoder;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Track;
import org.jspecify.annotations.Nullable;

/** The sound device and the decoder. Only the sound thread calls. */
final class Playback {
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
            device.ring(Chime.samples(), Chime.RATE);
        }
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
