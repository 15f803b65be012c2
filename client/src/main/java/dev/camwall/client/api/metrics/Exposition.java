package dev.camwall.client.api.metrics;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.UnpooledByteBufAllocator;

/**
 * Prometheus's text format, written outside the heap. The library would make several objects of each sample, and those of
 * a thousand cameras cause a full collection, which stops the video. One thread.
 */
final class Exposition implements AutoCloseable {
    private static final int FIRST_BYTES = 64 << 10;
    private static final byte[] ZERO = "} 0.0\n".getBytes(UTF_8);

    private final ByteBuf text = UnpooledByteBufAllocator.DEFAULT.directBuffer(FIRST_BYTES);

    /** As it is written between a sample's braces. */
    static String label(String name, String value) {
        return name + "=\"" + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    /** Whole lines, already in the format. */
    void lines(String lines) {
        ByteBufUtil.writeUtf8(text, lines);
    }

    /** Returns what each of its samples begins with. The help is one line, with no backslash. */
    byte[] family(String name, String type, String help) {
        lines("# HELP " + name + " " + help + "\n# TYPE " + name + " " + type + "\n");
        return (name + "{").getBytes(UTF_8);
    }

    /** The further labels are none, or begin with a comma. */
    void sample(byte[] family, byte[] firstLabel, byte[] furtherLabels, double value) {
        text.writeBytes(family).writeBytes(firstLabel).writeBytes(furtherLabels);
        if (value == 0) {
            text.writeBytes(ZERO);
        } else {
            lines("} " + value + "\n");
        }
    }

    byte[] bytes() {
        return ByteBufUtil.getBytes(text);
    }

    @Override
    public void close() {
        text.release();
    }
}
