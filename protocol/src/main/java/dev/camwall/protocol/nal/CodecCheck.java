package dev.camwall.protocol.nal;

import dev.camwall.media.stream.Codec;
import dev.camwall.protocol.rtp.Depacketizer;
import dev.camwall.protocol.rtp.RtpPacket;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Watches a stream's first packets for proof of its codec, since a camera's SDP may name the wrong one. */
public final class CodecCheck implements Depacketizer {
    private final Depacketizer next;
    private final Consumer<Codec> onProof;
    private boolean proven;

    /** Takes ownership of the depacketizer. The proof comes at most once, before the packet that gave it goes on. */
    public CodecCheck(Depacketizer next, Consumer<Codec> onProof) {
        this.next = next;
        this.onProof = onProof;
    }

    @Override
    public void onPacket(RtpPacket packet) {
        if (!proven && packet.payloadEnd() - packet.payloadStart() >= 2) {
            Codec codec = provenBy(packet.bytes().getUnsignedShort(packet.payloadStart()));
            if (codec != null) {
                proven = true;
                onProof.accept(codec);
            }
        }
        next.onPacket(packet);
    }

    private static @Nullable Codec provenBy(int firstTwoBytes) {
        // A VPS, an aggregate and a fragment. In H.264 they would be type 0, or a data partition.
        if (firstTwoBytes == 0x4001 || firstTwoBytes == 0x6001 || firstTwoBytes == 0x6201) {
            return Codec.H265;
        }
        // An SPS, or the first fragment of an IDR slice or SPS. In H.265 they would be in layer 16 or above.
        int withoutRefIdc = firstTwoBytes & 0x9FFF;
        // The same goes for an aggregate that begins with a short NAL unit: H.265 has no temporal id of 0.
        return withoutRefIdc >> 8 == 7 || withoutRefIdc == 0x1800 || withoutRefIdc == 0x1C85 || withoutRefIdc == 0x1C87
                ? Codec.H264
                : null;
    }

    @Override
    public void onGap() {
        next.onGap();
    }

    @Override
    public void close() {
        next.close();
    }
}
