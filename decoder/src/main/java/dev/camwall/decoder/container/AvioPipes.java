package dev.camwall.decoder.container;

import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_SIZE;
import static org.bytedeco.ffmpeg.global.avformat.avio_context_free;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EXIT;
import static org.bytedeco.ffmpeg.global.avutil.av_free;
import static org.bytedeco.ffmpeg.global.avutil.av_malloc;

import dev.camwall.decoder.fetch.ByteSource;
import dev.camwall.decoder.fetch.HlsFetcher;
import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/** The pipes through which FFmpeg reads for the thread that made this, and the first failure of any of them. */
public final class AvioPipes implements AutoCloseable {
    /** A parser would gather a frame that never ends for as long as memory lasts. */
    private static final int MAX_BYTES_WITHOUT_PICTURE = 3 * Demuxer.MAX_FRAME_BYTES;

    private static final int BUFFER_BYTES = 32 << 10;
    private static final int SEEK_SET = 0;
    private static final ThreadLocal<AvioPipes> OF_THREAD = new ThreadLocal<>();

    private record Pipe(AVIOContext context, ByteSource bytes) {}

    private final BooleanSupplier stopped;
    private final Map<Long, Pipe> pipes = new HashMap<>();
    private long pipeCount;
    private long bytesWithoutPicture;
    private @Nullable HlsFetcher hls;
    private @Nullable RuntimeException failure;

    public AvioPipes(BooleanSupplier stopped) {
        this.stopped = stopped;
        OF_THREAD.set(this);
    }

    static AvioPipes ofThisThread() {
        return OF_THREAD.get();
    }

    static boolean isThisThreadStopped() {
        AvioPipes io = OF_THREAD.get();
        return io != null && (io.failure != null || io.stopped.getAsBoolean());
    }

    /** An exception cannot pass through FFmpeg, so it waits here for {@link #rethrow}. */
    static long guarded(ToLongFunction<AvioPipes> call) {
        AvioPipes io = ofThisThread();
        try {
            return isThisThreadStopped() ? AVERROR_EXIT() : call.applyAsLong(io);
        } catch (RuntimeException failed) {
            io.failure = failed;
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

    /** Takes ownership of the container's bytes. */
    AVIOContext open(Container container) {
        hls = container.hls();
        return pipe(container.bytes());
    }

    AVIOContext fetch(String url, Function<String, Optional<String>> options) {
        if (hls == null) {
            throw new FaultException(Cause.UNSUPPORTED_CODEC, "the video is in another file");
        }
        return pipe(hls.fetch(url, options));
    }

    private AVIOContext pipe(ByteSource bytes) {
        BytePointer buffer = new BytePointer(Ffmpeg.check(av_malloc(BUFFER_BYTES), "allocating a buffer"));
        AVIOContext context = Ffmpeg.check(
                AvioCallbacks.newPipe(buffer, BUFFER_BYTES, ++pipeCount, bytes instanceof ByteSource.Seekable),
                "allocating a pipe");
        pipes.put(pipeCount, new Pipe(context, bytes));
        return context;
    }

    long read(long number, ByteBuffer into) {
        int count = bytes(number).read(into);
        bytesWithoutPicture += count;
        if (bytesWithoutPicture > MAX_BYTES_WITHOUT_PICTURE) {
            throw FaultException.overLimit("data without a whole frame", MAX_BYTES_WITHOUT_PICTURE);
        }
        return count < 0 ? AVERROR_EOF() : count;
    }

    long seek(long number, long offset, int whence) {
        ByteSource.Seekable bytes = (ByteSource.Seekable) bytes(number);
        if (whence == AVSEEK_SIZE) {
            return bytes.size();
        }
        if (whence != SEEK_SET || offset < 0) {
            return -1;
        }
        bytes.seek(offset);
        return offset;
    }

    void onPicture() {
        bytesWithoutPicture = 0;
    }

    private ByteSource bytes(long number) {
        return Objects.requireNonNull(pipes.get(number)).bytes;
    }

    void release(AVIOContext context) {
        Pipe pipe = Objects.requireNonNull(pipes.remove(context.opaque().address()));
        // FFmpeg may have swapped the buffer for another.
        av_free(context.buffer());
        avio_context_free(context);
        try {
            pipe.bytes.close();
        } catch (RuntimeException failed) {
            failure = Objects.requireNonNullElse(failure, failed);
        }
    }

    @Override
    public void close() {
        List.copyOf(pipes.values()).forEach(pipe -> release(pipe.context));
        OF_THREAD.remove();
    }
}
