package dev.camwall.renderer.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Assimp allocates whatever a PLY header claims, and makes up what a short file lacks. This looks first. */
final class PlyHeader {
    private static final int MAX_BYTES = 1 << 16;
    private static final Pattern END = Pattern.compile("(?m)^end_header[ \\t]*\\r?\\n");
    private static final Pattern ELEMENT = Pattern.compile("(?m)^\\s*element\\s+(\\S+)\\s+(\\d+)");
    private static final Pattern PROPERTY =
            Pattern.compile("\\s*property\\s+(?:list\\s+(\\S+)\\s+)?(\\S+)\\s+(\\S+)\\s*");

    private PlyHeader() {}

    static void check(ByteBuffer file) throws BadFileException {
        String start = ISO_8859_1
                .decode(file.slice(0, Math.min(file.limit(), MAX_BYTES)))
                .toString();
        if (!start.regionMatches(true, 0, "ply", 0, 3)) {
            throw new BadFileException("it is not a PLY file");
        }
        Matcher end = END.matcher(start);
        if (!end.find()) {
            throw new BadFileException("it is cut short or damaged: its header does not end");
        }
        long vertices = 0;
        long faces = 0;
        long count = 0;
        long records = 0;
        long leastBytes = 0;
        for (String line : start.substring(0, end.start()).lines().toList()) {
            Matcher element = ELEMENT.matcher(line);
            Matcher property = PROPERTY.matcher(line);
            if (element.lookingAt()) {
                count = new BigInteger(element.group(2))
                        .min(BigInteger.TEN.pow(12))
                        .longValue();
                records += count;
                vertices += element.group(1).equals("vertex") ? count : 0;
                faces += element.group(1).equals("face") ? count : 0;
            } else if (property.matches()) {
                leastBytes += count * leastBytesOf(property);
            }
        }
        (faces == 0 ? Limits.POINTS : Limits.VERTICES).check(vertices);
        Limits.TRIANGLES.check(faces);
        ByteBuffer body = file.slice(end.end(), file.limit() - end.end());
        boolean binary = start.substring(0, end.start()).contains("format binary_");
        if (binary ? body.limit() < Math.max(records, leastBytes) : lines(body) < records) {
            throw new BadFileException("it is cut short: its header promises more than it holds");
        }
    }

    private static int leastBytesOf(Matcher property) {
        String lengthType = property.group(1);
        if (lengthType == null) {
            return bytesOf(property.group(2));
        }
        int leastItems = property.group(3).startsWith("vertex_ind") ? 3 : 0;
        return bytesOf(lengthType) + leastItems * bytesOf(property.group(2));
    }

    private static int bytesOf(String type) {
        return switch (type) {
            case "double", "float64" -> 8;
            case "float", "float32", "int", "int32", "uint", "uint32" -> 4;
            case "short", "int16", "ushort", "uint16" -> 2;
            default -> 1;
        };
    }

    private static long lines(ByteBuffer text) {
        long lines = 0;
        byte previous = '\n';
        while (text.hasRemaining()) {
            lines += previous == '\n' ? 1 : 0;
            previous = text.get();
        }
        return lines;
    }
}
