package dev.camwall.protocol.nal;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.ForwardingListener;
import dev.camwall.media.stream.StreamSource;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Joins the two fields of an H.264 frame where a source gives each as a unit, so that a unit is a frame to the queue, the
 * counters, a replay and an MP4. A decoder gives no picture before the second field anyway. In a progressive stream it
 * reads only the headers of key frames. The connection's thread calls.
 */
public final class FieldPairing implements Consumer<AccessUnit> {
    /** Its unit is closed and its bytes are a copy, so a connection that ends leaves nothing to release. */
    private record Field(AccessUnit unit, H264Slice slice, ByteBuf bytes) {}

    private final NalSyntax syntax = new H264Syntax();
    private final ParameterSets sets = new ParameterSets(syntax);
    private final Consumer<AccessUnit> out;
    private boolean mayHaveFields;
    private @Nullable Field waiting;

    /** {@code out} takes ownership of each unit. */
    FieldPairing(Consumer<AccessUnit> out) {
        this.out = out;
    }

    public static StreamSource around(StreamSource source) {
        return listener -> {
            FieldPairing pairing = new FieldPairing(listener::onAccessUnit);
            return source.open(new ForwardingListener(listener) {
                @Override
                public void onAccessUnit(AccessUnit unit) {
                    pairing.accept(unit);
                }
            });
        };
    }

    /** Takes ownership. */
    @Override
    public void accept(AccessUnit unit) {
        if (unit.track().codec() != Codec.H264 || !(mayHaveFields || unit.isKey())) {
            out.accept(unit);
            return;
        }
        try (unit) {
            ByteBuf bytes = Unpooled.wrappedBuffer(unit.data());
            H264Slice field = loneField(bytes);
            Field first = waiting;
            waiting = null;
            if (first != null && field != null && field.completes(first.slice) && !unit.afterLoss()) {
                handOn(first, bytes);
                return;
            }
            if (first != null) {
                handOn(first, Unpooled.EMPTY_BUFFER);
            }
            if (field == null) {
                unit.retain();
                out.accept(unit);
            } else {
                waiting = new Field(unit, field, Unpooled.copiedBuffer(bytes));
            }
        }
    }

    /** The first slice of a unit that holds one field and no more. */
    private @Nullable H264Slice loneField(ByteBuf bytes) {
        int limit = bytes.writerIndex();
        H264Slice field = null;
        int start = StartCodes.find(bytes, 0, limit) + StartCodes.SHORT_BYTES;
        while (start < limit) {
            // Only the header is read here, so that the end of a frame's slice is never looked for.
            NalKind kind = syntax.kind(bytes, start, start + syntax.headerBytes());
            if (kind.isSlice() && field == null) {
                field = mayHaveFields ? H264Slice.parse(bytes, start, limit, sets) : null;
                if (field == null || !field.field()) {
                    return null;
                }
            } else if (kind.isSlice() && syntax.beginsPicture(bytes, start, limit)) {
                return null;
            }
            int end = StartCodes.find(bytes, start, limit);
            if (kind.isParameterSet()) {
                sets.put(kind, bytes, start, end, false);
            }
            if (kind == NalKind.SPS) {
                H264Sps sps = H264Sps.parse(bytes, start, end);
                mayHaveFields |= sps != null && !sps.framesOnly();
            }
            start = end + StartCodes.SHORT_BYTES;
        }
        return field;
    }

    private void handOn(Field first, ByteBuf second) {
        ByteBuf both = ByteBufAllocator.DEFAULT.directBuffer(first.bytes.readableBytes() + second.readableBytes());
        both.writeBytes(first.bytes).writeBytes(second);
        AccessUnit like = first.unit;
        out.accept(new AccessUnit(
                        like.track(),
                        like.role(),
                        like.timestamp(),
                        like.arrivalNanos(),
                        like.afterLoss(),
                        both.nioBuffer(),
                        both::release)
                .with(like.transit()));
    }
}
