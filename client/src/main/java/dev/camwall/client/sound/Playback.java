package dev.camwall.client.sound;

import dev.camwall.decoder.codec.SoundDecoder;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Track;
import dev.camwall.renderer.sound.Speaker;
import org.jspecify.annotations.Nullable;

/** The sound device and the decoder. Only the sound thread calls. */
final class Playback {
    private @Nullable Speaker speaker;
    private @Nullable SoundDecoder decoder;
    private @Nullable Track track;

    /** False if there is no device. */
    boolean start() {
        speaker = speaker != null ? speaker : Speaker.open().orElse(null);
        return speaker != null;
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

    /** Frees the device too, whose mixer would go on working. */
    void stop() {
        closeDecoder();
        if (speaker != null) {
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
