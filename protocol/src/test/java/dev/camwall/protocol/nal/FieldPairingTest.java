package dev.camwall.protocol.nal;

import static dev.camwall.protocol.nal.Encoded.nal;
import static dev.camwall.protocol.testing.Bytes.annexB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Track;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldPairingTest {
    private static final String SETS = annexB(
            nal("674d001e", "e0 e0 e2 e2 0 e3 e3 0 0 1 0 0"), nal("68", "e0 e0 0 0 e0 e0 e0 0 00 e0 e0 e0 0 0 0"));

    /** T and B are fields, t and b disposable ones, F is a frame and W both fields. The number is frame_num; ! is a loss. */
    @ParameterizedTest
    @CsvSource({
        "T0 B0 T1 B1, T0+B0 T1+B1",
        "B0 T0 B1 T1, B0+T0 B1+T1",
        "B0 T1 B1, B0 T1+B1",
        "T0 B0 F1 W2 T3 B3, T0+B0 F1 W2 T3+B3",
        "T0 B0 t1 b1 t1 b1 T1 B1, T0+B0 t1+b1 t1+b1 T1+B1",
        "T0 B0 b1 T1 B1, T0+B0 b1 T1+B1",
        "T0 T1 F2, T0 T1 F2",
        "T0 B0! F1, T0 B0! F1"
    })
    void accept_fieldsAndFrames_joinsJustThoseOfOneFrame(String sent, String expected) {
        List<String> out = new ArrayList<>();
        AtomicInteger open = new AtomicInteger();
        FieldPairing pairing = new FieldPairing(unit -> {
            try (unit) {
                out.add(ByteBufUtil.hexDump(Unpooled.wrappedBuffer(unit.data())).replace(SETS, "")
                        + (unit.afterLoss() ? "!" : ""));
            }
        });

        String[] names = sent.split(" ", -1);
        for (int i = 0; i < names.length; i++) {
            byte[] bytes = HexFormat.of().parseHex((i == 0 ? SETS : "") + coded(names[i]));
            open.incrementAndGet();
            pairing.accept(new AccessUnit(
                    new Track(Codec.H264, 90_000),
                    i == 0 ? AccessUnit.Role.KEY : AccessUnit.Role.REFERENCE,
                    i,
                    i,
                    names[i].endsWith("!"),
                    ByteBuffer.allocateDirect(bytes.length).put(0, bytes),
                    open::decrementAndGet));
        }

        assertThat(out)
                .isEqualTo(Stream.of(expected.split(" "))
                        .map(frame -> Stream.of(frame.split("\\+"))
                                        .map(FieldPairingTest::coded)
                                        .collect(Collectors.joining())
                                + (frame.endsWith("!") ? "!" : ""))
                        .toList());
        assertThat(open).hasValue(0);
    }

    private static String coded(String name) {
        char kind = name.charAt(0);
        if (kind == 'W') {
            return coded("T" + name.charAt(1)) + coded("B" + name.charAt(1));
        }
        String number = Integer.toBinaryString(16 + name.charAt(1) - '0').substring(1);
        String structure = kind == 'F' ? " 0" : Character.toUpperCase(kind) == 'T' ? " 1 0" : " 1 1";
        return annexB(nal(Character.isUpperCase(kind) ? "41" : "01", "e0 e7 e0 " + number + structure + " 0"));
    }
}
