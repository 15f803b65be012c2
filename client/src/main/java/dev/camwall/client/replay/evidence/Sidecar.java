package dev.camwall.client.replay.evidence;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.camwall.client.journal.PrivateFiles;
import dev.camwall.media.archive.Span;
import dev.camwall.media.presentation.Mask;
import dev.camwall.media.presentation.Point;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one saved file.
 *
 * @param reencoded it is a clip whose frames are not the camera's own, but were drawn with masks
 * @param note its maker's, or empty
 * @param requested the span that an export was asked for
 * @param masks those that were drawn on its pictures
 */
record Sidecar(
        String camera,
        ZonedDateTime start,
        ZonedDateTime end,
        boolean reencoded,
        String note,
        @Nullable Span requested,
        List<Gap> gaps,
        List<TimedMask> masks) {
    /** A time of which a clip has no picture. */
    record Gap(Span span, String cause) {
        static final String NO_RECORDING = "no recording";
    }

    Sidecar {
        masks = TimedMask.within(masks, start.toInstant(), end.toInstant());
    }

    static final long MAX_BYTES = 4 << 20;

    /** How long the last picture is taken to last. */
    private static final Duration LAST_PICTURE = Duration.ofMillis(40);

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXX", Locale.ROOT);
    private static final int VERSION = 1;

    Sidecar(String camera, ZonedDateTime instant, List<TimedMask> masks) {
        this(camera, instant, instant, false, "", null, List.of(), masks);
    }

    static Path beside(Path file) {
        return PrivateFiles.beside(file, ".json");
    }

    /** From the first picture to the end of the last. */
    Span taken() {
        return new Span(start.toInstant(), end.toInstant().plus(LAST_PICTURE));
    }

    /** What playing or serving the file needs, also of one from before there were gaps. Empty if it is missing or has been garbled. */
    static Optional<Sidecar> readBeside(Path file) {
        try {
            JsonNode json = jsonBeside(file);
            List<Gap> gaps = json.path("gaps")
                    .valueStream()
                    .map(gap -> new Gap(spanOf(gap), gap.path("cause").asText()))
                    .toList();
            Span span = spanOf(json);
            return Optional.of(new Sidecar(
                    json.path("camera").asText(),
                    span.start().atZone(ZoneOffset.UTC),
                    span.end().atZone(ZoneOffset.UTC),
                    json.path("reencoded_with_masks").asBoolean(),
                    json.path("note").asText(),
                    null,
                    gaps,
                    json.path("masks").valueStream().map(Sidecar::maskOf).toList()));
        } catch (IOException | DateTimeException | IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    /** A missing node if it is too large to be ours. */
    static JsonNode jsonBeside(Path file) throws IOException {
        Path sidecar = beside(file);
        return Files.isRegularFile(sidecar, LinkOption.NOFOLLOW_LINKS) && Files.size(sidecar) <= MAX_BYTES
                ? new ObjectMapper().readTree(Files.readAllBytes(sidecar))
                : MissingNode.getInstance();
    }

    private static Span spanOf(JsonNode json) {
        return new Span(
                OffsetDateTime.parse(json.path("start").asText()).toInstant(),
                OffsetDateTime.parse(json.path("end").asText()).toInstant());
    }

    private static TimedMask maskOf(JsonNode json) {
        List<Point> corners = json.path("points")
                .valueStream()
                .map(point -> new Point(point.path(0).asDouble(), point.path(1).asDouble()))
                .toList();
        return new TimedMask(
                new Mask(corners, json.path("style").asText().equals("pixelated")),
                OffsetDateTime.parse(json.path("until").asText()).toInstant());
    }

    void write(Path to, String fileName, String sha256) throws IOException {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(Files.newOutputStream(to)).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeNumberField("version", VERSION);
            json.writeStringField("file", fileName);
            json.writeStringField("camera", camera);
            json.writeStringField("start", TIME.format(start));
            json.writeStringField("end", TIME.format(end));
            json.writeStringField("time_zone", start.getZone().getId());
            json.writeStringField("sha256", sha256);
            json.writeBooleanField("reencoded_with_masks", reencoded);
            json.writeStringField("note", note);
            if (requested != null) {
                json.writeObjectFieldStart("requested");
                write(requested, json);
                json.writeEndObject();
            }
            json.writeArrayFieldStart("gaps");
            for (Gap gap : gaps) {
                json.writeStartObject();
                write(gap.span, json);
                json.writeStringField("cause", gap.cause);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeArrayFieldStart("masks");
            for (TimedMask mask : masks) {
                write(mask, json);
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private void write(Span span, JsonGenerator json) throws IOException {
        json.writeStringField("start", TIME.format(span.start().atZone(start.getZone())));
        json.writeStringField("end", TIME.format(span.end().atZone(start.getZone())));
    }

    private void write(TimedMask drawn, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("style", drawn.mask().pixelated() ? "pixelated" : "solid");
        json.writeArrayFieldStart("points");
        for (Point corner : drawn.mask().corners()) {
            json.writeArray(new double[] {corner.x(), corner.y()}, 0, 2);
        }
        json.writeEndArray();
        json.writeStringField("until", TIME.format(drawn.until().atZone(start.getZone())));
        json.writeEndObject();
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
