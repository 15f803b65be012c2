package dev.camwall.client.replay.evidence;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Locale;

/**
 * What is known of one saved file.
 *
 * @param reencoded it is a clip whose frames are not the camera's own, but were drawn with masks
 */
record Sidecar(String camera, ZonedDateTime start, ZonedDateTime end, boolean reencoded) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXX", Locale.ROOT);
    private static final int VERSION = 1;

    Sidecar(String camera, ZonedDateTime start, ZonedDateTime end) {
        this(camera, start, end, false);
    }

    Sidecar(String camera, ZonedDateTime instant) {
        this(camera, instant, instant);
    }

    Sidecar reencodedUntil(ZonedDateTime last) {
        return new Sidecar(camera, start, last, true);
    }

    void write(Path to, String fileName, Path content) throws IOException {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(Files.newOutputStream(to)).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeNumberField("version", VERSION);
            json.writeStringField("file", fileName);
            json.writeStringField("camera", camera);
            json.writeStringField("start", TIME.format(start));
            json.writeStringField("end", TIME.format(end));
            json.writeStringField("time_zone", start.getZone().getId());
            json.writeStringField("sha256", sha256(content));
            json.writeBooleanField("reencoded_with_masks", reencoded);
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    static String sha256(Path file) throws IOException {
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
