package dev.camwall.protocol.mjpeg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.protocol.testing.Images;
import dev.camwall.protocol.testing.RecordingListener;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** A reader to feed by hand. Closing it checks that no buffer leaked. */
final class Reading implements AutoCloseable {
    final RecordingListener heard = new RecordingListener();
    final BodyParser reader;
    long nanos;

    private final UnpooledByteBufAllocator allocator = new UnpooledByteBufAllocator(true, true);
    private final PictureAssembler pictures = new PictureAssembler(allocator, heard);

    Reading() {
        this(pictures -> new MjpegParser(pictures, false));
    }

    Reading(Function<PictureAssembler, BodyParser> maker) {
        reader = maker.apply(pictures);
    }

    void feed(String bytes) {
        // A reader must not assume that its bytes begin the buffer.
        reader.feed(
                Unpooled.wrappedBuffer(("\377" + bytes).getBytes(ISO_8859_1)).skipBytes(1), nanos);
    }

    void feedInPieces(String bytes, IntSupplier sizes) {
        for (int at = 0; at < bytes.length(); ) {
            int end = Math.min(bytes.length(), at + sizes.getAsInt());
            feed(bytes.substring(at, end));
            at = end;
        }
    }

    void assertPictures(String... expected) {
        assertThat(heard.pictures())
                .isEqualTo(Stream.of(expected).map(Images::hex).toList());
    }

    @Override
    public void close() {
        pictures.close();
        assertThat(allocator.metric().usedDirectMemory()).as("leaked bytes").isZero();
    }
}
