package dev.camwall.decoder.container;

import static org.bytedeco.ffmpeg.global.avformat.avio_alloc_context;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVFormatContext.Io_open_AVFormatContext_PointerPointer_BytePointer_int_PointerPointer;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVIOInterruptCB;
import org.bytedeco.ffmpeg.avformat.Read_packet_Pointer_BytePointer_int;
import org.bytedeco.ffmpeg.avformat.Seek_Pointer_long_int;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;

/**
 * What FFmpeg calls to get bytes. JavaCPP has room for only a few callbacks of a kind, so all connections share these,
 * and the calling thread tells them apart.
 */
public final class AvioCallbacks {
    private static final AVIOInterruptCB.Callback_Pointer STOPPED = new AVIOInterruptCB.Callback_Pointer() {
        @Override
        public int call(Pointer opaque) {
            return AvioPipe.isThisThreadStopped() ? 1 : 0;
        }
    };

    public static final AVIOInterruptCB INTERRUPT =
            new AVIOInterruptCB().callback(STOPPED).opaque(null);

    private static final Read_packet_Pointer_BytePointer_int READ = new Read_packet_Pointer_BytePointer_int() {
        @Override
        public int call(Pointer opaque, BytePointer buffer, int size) {
            return (int)
                    AvioPipe.guarded(pipe -> pipe.read(buffer.capacity(size).asByteBuffer()));
        }
    };

    private static final Seek_Pointer_long_int SEEK = new Seek_Pointer_long_int() {
        @Override
        public long call(Pointer opaque, long offset, int whence) {
            return AvioPipe.guarded(pipe -> pipe.seek(offset, whence));
        }
    };

    private static final Io_open_AVFormatContext_PointerPointer_BytePointer_int_PointerPointer OPEN =
            new Io_open_AVFormatContext_PointerPointer_BytePointer_int_PointerPointer() {
                @Override
                @SuppressWarnings("rawtypes")
                public int call(
                        AVFormatContext context,
                        PointerPointer opened,
                        BytePointer url,
                        int flags,
                        PointerPointer options) {
                    return (int) AvioPipe.guarded(pipe -> {
                        throw new FaultException(Cause.UNSUPPORTED_CODEC, "the video is in another file");
                    });
                }
            };

    private AvioCallbacks() {}

    /** Loading the class makes them. */
    public static void load() {}

    /** From now on the demuxer can open nothing by itself. */
    static void confine(AVFormatContext context) {
        context.io_open(OPEN).interrupt_callback(INTERRUPT);
    }

    static AVIOContext newPipe(BytePointer buffer, int size, boolean seekable) {
        return avio_alloc_context(buffer, size, 0, (Pointer) null, READ, null, seekable ? SEEK : null);
    }
}
