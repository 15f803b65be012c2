package dev.camwall.decoder.ffmpeg;

import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.bytedeco.ffmpeg.avutil.LogCallback;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.BytePointer;

/** FFmpeg's error messages. They name no camera and may quote a URL, so they never reach the log. */
public final class ErrorLog {
    private static final ThreadLocal<Consumer<String>> READER = new ThreadLocal<>();

    private static final LogCallback CALLBACK = new LogCallback() {
        @Override
        public void call(int level, BytePointer message) {
            Consumer<String> reader = READER.get();
            if (reader != null) {
                reader.accept(message.getString());
            }
        }
    };

    private ErrorLog() {}

    static void install() {
        avutil.av_log_set_level(avutil.AV_LOG_ERROR);
        avutil.setLogCallback(CALLBACK);
    }

    /** Makes a call on this thread, and passes on what FFmpeg says meanwhile: some causes have no error code. */
    public static int during(IntSupplier call, Consumer<String> reader) {
        READER.set(reader);
        try {
            return call.getAsInt();
        } finally {
            READER.remove();
        }
    }
}
