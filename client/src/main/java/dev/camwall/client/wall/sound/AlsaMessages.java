package dev.camwall.client.wall.sound;

import java.util.function.Supplier;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** ALSA prints several lines to standard error for each device that it cannot open. Any thread. */
final class AlsaMessages {
    /** It stays loaded, as OpenAL's own handle to it does. */
    private static final long ALSA = Platform.get() == Platform.LINUX
            ? DynamicLinkLoader.dlopen("libasound.so.2", DynamicLinkLoader.RTLD_LAZY)
            : 0;

    private AlsaMessages() {}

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
        return ALSA == 0 ? 0 : DynamicLinkLoader.dlsym(ALSA, function);
    }
}
