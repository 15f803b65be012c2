package dev.camwall.decoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.AV_ERROR_MAX_STRING_SIZE;
import static org.bytedeco.ffmpeg.global.avutil.av_strerror;

import java.nio.charset.StandardCharsets;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** The libraries as a whole. */
public final class Ffmpeg {
    private Ffmpeg() {}

    /**
     * Loads them now, so that the first key frame does not wait for it.
     *
     * @throws UnsatisfiedLinkError whose message says what the system lacks
     */
    public static void load() {
        try {
            SystemVa.load();
            Loader.load(avcodec.class);
            Loader.load(swscale.class);
        } catch (LinkageError failed) {
            LinkageError explained = new UnsatisfiedLinkError(
                    SystemNeeds.explain(failed, System.getProperty("os.name"), System.getProperty("os.version")));
            explained.initCause(failed);
            throw explained;
        }
        ErrorLog.install();
    }

    /** Passes on a result that is not an error code. */
    public static int check(int result, String doing) {
        if (result < 0) {
            throw new FfmpegException(doing + ": " + describe(result));
        }
        return result;
    }

    /** Passes on a result that is not a null pointer. */
    public static <T extends Pointer> T check(@Nullable T result, String doing) {
        if (result == null || result.isNull()) {
            throw new FfmpegException(doing + " failed");
        }
        return result;
    }

    /**
     * Zeroed memory, for {@link #free}. JavaCPP's own allocations fail once the process is four times as large as its
     * heap may be, unless the JVM has a flag that an embedding program may lack.
     */
    public static Pointer allocate(long bytes) {
        return check(avutil.av_mallocz(bytes), "allocating memory");
    }

    /** A second call does nothing. */
    public static void free(Pointer allocated) {
        avutil.av_free(allocated);
        allocated.setNull();
    }

    /** FFmpeg's words for an error code. */
    public static String describe(int error) {
        byte[] text = new byte[AV_ERROR_MAX_STRING_SIZE];
        av_strerror(error, text, text.length);
        return new String(text, StandardCharsets.UTF_8).trim();
    }
}
