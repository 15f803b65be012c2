package dev.camwall.client.probe;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.camwall.media.stream.StreamFault;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Results for a script. Every field is always there, and null where it is unknown. */
final class JsonReport {
    private static final JsonFactory JSON =
            JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

    private JsonReport() {}

    static void print(List<Result> results, boolean asList, boolean verbose, PrintWriter to) {
        try (JsonGenerator out = JSON.createGenerator(to)) {
            if (asList) {
                out.writeStartArray();
            }
            for (Result result : results) {
                write(result, verbose, out);
            }
            if (asList) {
                out.writeEndArray();
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        to.println();
    }

    private static void write(Result result, boolean verbose, JsonGenerator out) throws IOException {
        Findings findings = result.findings();
        StreamFault fault = findings.fault();
        out.writeStartObject();
        out.writeBooleanField("ok", result.isOk());
        out.writeStringField("name", result.target().camera().name());
        out.writeStringField("stream", result.target().isSub() ? "sub" : "main");
        out.writeStringField("url", result.target().url().toString());
        out.writeObjectField("step", fault == null ? null : findings.lastStep().id());
        out.writeObjectField("cause", fault == null ? null : fault.cause().id());
        out.writeObjectField("error", fault == null ? null : fault.message());
        writeMeasures(findings.measures(), out);
        out.writeArrayFieldStart("steps");
        for (Findings.Timed timed : findings.steps()) {
            out.writeStartObject();
            out.writeStringField("step", timed.step().id());
            out.writeNumberField("ms", timed.millis());
            out.writeEndObject();
        }
        out.writeEndArray();
        writeLines("notes", findings.notes(), out);
        writeLines("advice", result.advice(), out);
        if (verbose) {
            writeLines("exchange", result.exchange(), out);
        }
        out.writeEndObject();
    }

    private static void writeMeasures(@Nullable Measures of, JsonGenerator out) throws IOException {
        out.writeObjectField("codec", of == null ? null : of.codec().id());
        out.writeObjectField("width", of == null ? null : of.picture().width());
        out.writeObjectField("height", of == null ? null : of.picture().height());
        out.writeObjectField("fps", of == null ? null : rounded(of.fps()));
        out.writeObjectField("bits_per_second", of == null ? null : rounded(of.bitsPerSecond()));
        out.writeObjectField("key_frame_interval_seconds", of == null ? null : rounded(of.keyIntervalSeconds()));
        out.writeObjectField("b_frames", of == null ? null : of.reordered());
    }

    private static @Nullable Double rounded(@Nullable Double value) {
        return value == null ? null : (Double) ((double) Math.round(value * 100) / 100);
    }

    private static void writeLines(String field, List<String> lines, JsonGenerator out) throws IOException {
        out.writeArrayFieldStart(field);
        for (String line : lines) {
            out.writeString(line);
        }
        out.writeEndArray();
    }
}
