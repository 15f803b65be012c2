package dev.camwall.renderer.site.assimp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.file.Limits;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Assimp allocates whatever a PLY header claims, and makes up what a short file lacks. This looks first. */
final class PlyFile {
    private static final int MAX_BYTES = 1 << 16;
    private static final Pattern END = Pattern.compile("(?m)^end_header[ \\t]*\\r?\\n");
    private static final Pattern ELEMENT = Pattern.compile("(?m)^\\s*element\\s+(\\S+)\\s+(\\d+)");
    private static final Pattern PROPERTY =
            Pattern.compile("\\s*property\\s+(?:list\\s+(\\S+)\\s+)?(\\S+)\\s+(\\S+)\\s*");

    private PlyFile() {}

    /** Returns the file in a form that Assimp reads right. */
    static ByteBuffer checked(ByteBuffer file) throws BadFileException {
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
        int lastRecordWords = 0;
        for (String line : start.substring(0, end.start()).lines().toList()) {
            Matcher element = ELEMENT.matcher(line);
            Matcher property = PROPERTY.matcher(line);
            if (element.lookingAt()) {
                count = new BigInteger(element.group(2))
                        .min(BigInteger.TEN.pow(12))
                        .longValue();
                records += count;
                lastRecordWords = count > 0 ? 0 : lastRecordWords;
                vertices += element.group(1).equals("vertex") ? count : 0;
                faces += element.group(1).equals("face") ? count : 0;
            } else if (property.matches() && count > 0) {
                lastRecordWords += 1 + leastItemsOf(property);
                leastBytes += count * leastBytesOf(property);
            }
        }
        (faces == 0 ? Limits.POINTS : Limits.VERTICES).check(vertices);
        Limits.TRIANGLES.check(faces);
        String header = start.substring(0, end.end());
        if (header.contains("format binary_")) {
            requireWhole(file.limit() - header.length() >= Math.max(records, leastBytes));
            return file;
        }
        ByteBuffer text = ByteBuffer.allocateDirect(file.limit() + 1);
        long lines = copyLines(file, text)
                - header.lines().filter(line -> !line.isEmpty()).count();
        requireWhole(lines > records || (lines == records && wordsOfLastLine(text) >= lastRecordWords));
        return text;
    }

    private static void requireWhole(boolean whole) throws BadFileException {
        if (!whole) {
            throw new BadFileException("it is cut short: its header promises more than it holds");
        }
    }

    private static int leastItemsOf(Matcher property) {
        return property.group(1) != null && property.group(3).startsWith("vertex_ind") ? 3 : 0;
    }

    private static int leastBytesOf(Matcher property) {
        String lengthType = property.group(1);
        int itemBytes = bytesOf(property.group(2));
        return lengthType == null ? itemBytes : bytesOf(lengthType) + leastItemsOf(property) * itemBytes;
    }

    private static int bytesOf(String type) {
        return switch (type) {
            case "double", "float64" -> 8;
            case "float", "float32", "int", "int32", "uint", "uint32" -> 4;
            case "short", "int16", "ushort", "uint16" -> 2;
            default -> 1;
        };
    }

    /**
     * Leaves out empty lines and CRs, flips the copy, and returns the count. Assimp loses a record at an empty line, and at a CRLF that
     * straddles two of its blocks.
     */
    private static long copyLines(ByteBuffer from, ByteBuffer to) {
        long lines = 0;
        boolean inLine = false;
        for (int at = 0; at <= from.limit(); at++) {
            byte next = at < from.limit() ? from.get(at) : (byte) '\n';
            boolean lineEnd = next == '\n' || next == '\r';
            if (!lineEnd) {
                to.put(next);
            } else if (inLine) {
                to.put((byte) '\n');
                lines++;
            }
            inLine = !lineEnd;
        }
        to.flip();
        return lines;
    }

    private static int wordsOfLastLine(ByteBuffer text) {
        int words = 0;
        for (int at = text.limit() - 2; at >= 0 && text.get(at) != '\n'; at--) {
            words += text.get(at) > ' ' && text.get(at + 1) <= ' ' ? 1 : 0;
        }
        return words;
    }
}
