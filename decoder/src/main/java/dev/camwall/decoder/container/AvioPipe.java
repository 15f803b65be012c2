package dev.camwall.decoder.container;

import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_SIZE;
import static org.bytedeco.ffmpeg.global.avformat.avio_context_free;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EXIT;
import static org.bytedeco.ffmpeg.global.avutil.av_free;
import static org.bytedeco.ffmpeg.global.avutil.av_malloc;

import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.stream.FaultException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/** The pipe through which FFmpeg reads one container for the thread that made this, and its first failure. */
public final class AvioPipe implements AutoCloseable {
    /** A parser would gather a frame that never ends for as long as memory lasts. */
    private static final int MAX_BYTES_WITHOUT_PICTURE = 3 * Demuxer.MAX_FRAME_BYTES;

    private static final int BUFFER_BYTES = 32 << 10;
    private static final int SEEK_SET = 0;
    private static final ThreadLocal<AvioPipe> OF_THREAD = new ThreadLocal<>();

    private final BooleanSupplier stopped;
    private @Nullable ByteSource bytes;
    private @Nullable AVIOContext context;
    private long bytesWithoutPicture;
    private @Nullable RuntimeException failure;

    /** From now on, the stop also interrupts what FFmpeg dials on this thread. */
    public AvioPipe(BooleanSupplier stopped) {
        this.stopped = stopped;
        OF_THREAD.set(this);
    }

    static boolean isThisThreadStopped() {
        AvioPipe pipe = OF_THREAD.get();
        return pipe != null && (pipe.failure != null || pipe.stopped.getAsBoolean());
    }

    /** An exception cannot pass through FFmpeg, so it waits here for {@link #rethrow}. */
    static long guarded(ToLongFunction<AvioPipe> call) {
        AvioPipe pipe = OF_THREAD.get();
        try {
            return isThisThreadStopped() ? AVERROR_EXIT() : call.applyAsLong(pipe);
        } catch (RuntimeException failed) {
            pipe.failure = failed;
            return AVERROR_EXIT();
        }
    }

    void rethrow() {
        if (failure != null) {
            throw failure;
        }
        if (stopped.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /** Takes ownership. Call once. */
    AVIOContext open(ByteSource source) {
        bytes = source;
        BytePointer buffer = new BytePointer(Ffmpeg.check(av_malloc(BUFFER_BYTES), "allocating a buffer"));
        context = Ffmpeg.check(
                AvioCallbacks.newPipe(buffer, BUFFER_BYTES, source instanceof ByteSource.Seekable),
                "allocating a pipe");
        return context;
    }

    long read(ByteBuffer into) {
        int count = Objects.requireNonNull(bytes).read(into);
        bytesWithoutPicture += count;
        if (bytesWithoutPicture > MAX_BYTES_WITHOUT_PICTURE) {
            throw FaultException.overLimit("data without a whole frame", MAX_BYTES_WITHOUT_PICTURE);
        }
        return count < 0 ? AVERROR_EOF() : count;
    }

    long seek(long offset, int whence) {
        ByteSource.Seekable file = (ByteSource.Seekable) Objects.requireNonNull(bytes);
        if (whence == AVSEEK_SIZE) {
            return file.size();
        }
        if (whence != SEEK_SET || offset < 0) {
            return -1;
        }
        file.seek(offset);
        return offset;
    }

    void onPicture() {
        bytesWithoutPicture = 0;
    }

    @Override
    public void close() {
        try {
            if (context != null) {
                // FFmpeg may have swapped the buffer for another.
                av_free(context.buffer());
                avio_context_free(context);
            }
            if (bytes != null) {
                bytes.close();
            }
        } finally {
            OF_THREAD.remove();
        }
    }
}
