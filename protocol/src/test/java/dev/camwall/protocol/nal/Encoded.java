package dev.camwall.protocol.nal;

import dev.camwall.protocol.testing.MediaTools;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** NAL units in hexadecimal, from the system's ffmpeg or written field by field. */
final class Encoded {
    private Encoded() {}

    static List<String> byFfmpeg(String size, int frames, String options) throws Exception {
        // The fade makes x264 use weighted prediction.
        String spaced =
                HexFormat.ofDelimiter(" ").formatHex(MediaTools.encode(size + ",fade=in:0:60", frames, options));
        return Arrays.stream(spaced.split("(00 )?00 00 01 "))
                .skip(1)
                .map(nal -> nal.replace(" ", ""))
                .toList();
    }

    /** Fields are bits as written, or Exp-Golomb numbers after an "e", with blanks between them. */
    static String nal(String header, String fields) {
        StringBuilder bits = new StringBuilder();
        for (String field : fields.trim().split(" +")) {
            String code = field.startsWith("e") ? Long.toBinaryString(Long.parseLong(field.substring(1)) + 1) : field;
            bits.append(field.startsWith("e") ? "0".repeat(code.length() - 1) : "")
                    .append(code);
        }
        bits.append("10000000");
        List<String> bytes = new ArrayList<>(List.of(header));
        int zeros = 0;
        for (int at = 0; at + 8 <= bits.length(); at += 8) {
            int value = Integer.parseInt(bits, at, at + 8, 2);
            if (zeros >= 2 && value <= 3) {
                bytes.add("03");
                zeros = 0;
            }
            zeros = value == 0 ? zeros + 1 : 0;
            bytes.add("%02x".formatted(value));
        }
        return String.join("", bytes);
    }
}
