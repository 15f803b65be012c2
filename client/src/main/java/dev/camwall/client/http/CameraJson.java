package dev.camwall.client.http;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.camwall.client.camera.CameraStatus;
import dev.camwall.client.decode.StreamInfo;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** The body of {@code /api/cameras}. Every field is always there, and null while it is unknown. */
record CameraJson(List<CameraStatus> cameras) implements Reply.Json {
    @Override
    public void writeTo(JsonGenerator out) throws IOException {
        out.writeStartArray();
        for (CameraStatus camera : cameras) {
            StreamInfo stream = camera.video();
            Duration age = camera.pictureAge();
            out.writeStartObject();
            out.writeStringField("name", camera.name());
            out.writeStringField("state", camera.state().id());
            out.writeStringField("stream", camera.stream().id());
            out.writeBooleanField("degraded", camera.isDegraded());
            out.writeBooleanField("identical_picture", camera.showsIdenticalPicture());
            out.writeBooleanField("unstable", camera.isUnstable());
            out.writeObjectField("codec", stream == null ? null : stream.codec().id());
            out.writeObjectField(
                    "width", stream == null ? null : stream.picture().width());
            out.writeObjectField(
                    "height", stream == null ? null : stream.picture().height());
            out.writeNumberField("fps", (double) Math.round(camera.fps() * 10) / 10);
            out.writeObjectField(
                    "decoder", stream == null ? null : stream.backend().id());
            out.writeObjectField("picture_age_seconds", age == null ? null : (Double) ((double) age.toMillis() / 1000));
            out.writeObjectField("error", camera.verdict().error());
            out.writeEndObject();
        }
        out.writeEndArray();
    }
}
