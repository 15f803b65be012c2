package dev.camwall.client.wall.sound;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Library;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** ALSA prints several lines to standard error for each device that it cannot open. Any thread. */
final class AlsaMessages {
    /** It stays loaded, as OpenAL's own handle to it does. */
    private static final @Nullable SharedLibrary ALSA = load();

    private AlsaMessages() {}

    private static @Nullable SharedLibrary load() {
        try {
            return Platform.get() == Platform.LINUX
                    ? Library.loadNative(AlsaMessages.class, "dev.camwall", "libasound.so.2")
                    : null;
        } catch (UnsatisfiedLinkError notInstalled) {
            return null;
        }
    }

    /** Silences this thread alone, so a program that embeds the wall keeps its own messages. */
    static <T> T without(Supplier<T> work) {
        long setHandler = addressOf("snd_lib_error_set_local");
        // It reads no argument and changes nothing, so it serves as a handler that does nothing.
        long ignore = addressOf("snd_asoundlib_version");
        if (setHandler == 0 || ignore == 0) {
            return work.get();
        }
        long before = JNI.invokePP(ignore, setHandler);
        try {
            return work.get();
        } finally {
            JNI.invokePP(before, setHandler);
        }
    }

    private static long addressOf(String function) {
        return ALSA == null ? 0 : ALSA.getFunctionAddress(function);
    }
}
