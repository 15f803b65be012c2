package dev.camwall.protocol.nal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StartCodesTest {
    @Test
    void find_codeAtAnyPlaceInThreeChunks_findsItOnlyIfWhole() {
        byte[] bytes = new byte[2 * StartCodes.CHUNK_BYTES + 20];
        for (int at = 5; at + 3 <= bytes.length; at++) {
            Arrays.fill(bytes, (byte) 0x81);
            Unpooled.wrappedBuffer(bytes).setMedium(at, 1);

            assertThat(StartCodes.find(Unpooled.wrappedBuffer(bytes), 5, bytes.length))
                    .isEqualTo(at);
            assertThat(StartCodes.find(Unpooled.wrappedBuffer(bytes), 5, at + 3))
                    .isEqualTo(at);
            assertThat(StartCodes.find(Unpooled.wrappedBuffer(bytes), 5, at + 2))
                    .isEqualTo(at + 2);
        }
    }

    @Test
    void find_amongManyZerosAndOnes_agreesWithAPlainSearch() {
        Random random = new Random(1);
        for (int run = 0; run < 5000; run++) {
            byte[] bytes = new byte[30];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) (random.nextInt(4) - 1);
            }
            int start = random.nextInt(bytes.length);
            int first = new String(bytes, ISO_8859_1).indexOf("\0\0\1", start);

            assertThat(StartCodes.find(Unpooled.wrappedBuffer(bytes), start, bytes.length))
                    .isEqualTo(first < 0 ? bytes.length : first);
        }
    }
}
