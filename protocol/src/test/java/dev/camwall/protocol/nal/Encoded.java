package dev.camwall.protocol.nal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** NAL units in hexadecimal, from the system's ffmpeg or written field by field. */
final class Encoded {
    private Encoded() {}

    static List<String> byFfmpeg(String size, int frames, String options) throws IOException, InterruptedException {
        // The fade makes x264 use weighted prediction.
        String command = "ffmpeg -nostdin -v error -f lavfi -i testsrc2=s=" + size
                + ",fade=in:0:60 -threads 1 -frames:v " + frames + " " + options + " -";
        Process ffmpeg;
        try {
            ffmpeg = new ProcessBuilder(command.split(" "))
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException absent) {
            return abort("ffmpeg is not installed");
        }
        String spaced =
                HexFormat.ofDelimiter(" ").formatHex(ffmpeg.getInputStream().readAllBytes());
        assertThat(ffmpeg.waitFor()).as(command).isZero();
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
