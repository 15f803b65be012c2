package dev.camwall.client.soak;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Exports from the recorder and the ring, reads the files back, and cancels a long export. One thread calls. */
record ExportTask(Programs programs, WallApi api, Random random) implements Task {
    private static final String EXPORTS = "/api/exports";
    private static final int FPS = 25;

    @Override
    public void run() throws IOException, InterruptedException {
        save(List.of(Site.RECORDED), Instant.now().minusSeconds(random.nextInt(600, 3000)), 10, false);
        save(List.of(Site.RECORDED, Site.WATCHED), Instant.now().minusSeconds(9), 5, false);

        List<String> cameras = List.of(Site.nameOf(random.nextInt(1, 9)), Site.RECORDED);
        long id = start(cameras, Instant.now().minusSeconds(3000), 2990);
        Thread.sleep(random.nextInt(300));
        api.json("DELETE", EXPORTS + "/" + id, "");
        JsonNode cancelled = endOf(id);
        Task.expect(
                cancelled.path("state").asText().equals("cancelled")
                        && cancelled.path("files").isEmpty(),
                "a cancelled export",
                cancelled);
    }

    /** Every picture of the span must be in files that match their sidecars. */
    void save(List<String> cameras, Instant from, int seconds, boolean masked)
            throws IOException, InterruptedException {
        JsonNode export = endOf(start(cameras, from, seconds));
        Task.expect(export.path("state").asText().equals("saved"), "a saved export", export);
        int frames = 0;
        for (JsonNode name : export.path("files")) {
            if (name.asText().endsWith(".mp4")) {
                frames += framesIn(programs.file(Site.EVIDENCE).resolve(name.asText()), masked);
            }
        }
        int wanted = cameras.size() * (seconds * FPS - 2);
        Task.expect(frames >= wanted, wanted + " frames in " + export, frames);
    }

    private int framesIn(Path clip, boolean masked) throws IOException, InterruptedException {
        JsonNode sidecar = WallApi.JSON.readTree(Files.readString(Path.of(clip + ".json")));
        String hash = programs.run("sha256sum", Map.of(), "sha256sum", clip.toString());
        Task.expect(
                hash.startsWith(sidecar.get("sha256").asText())
                        && sidecar.get("reencoded_with_masks").asBoolean() == masked,
                "a sidecar for " + hash + (masked ? " with masks" : " without masks"),
                sidecar);
        String count = programs.run(
                "ffprobe",
                Map.of(),
                "ffprobe",
                "-v",
                "error",
                "-count_frames",
                "-show_entries",
                "stream=nb_read_frames",
                "-of",
                "csv=p=0",
                clip.toString());
        return Integer.parseInt(count.strip());
    }

    private long start(List<String> cameras, Instant from, int seconds) throws IOException, InterruptedException {
        String body = "{\"cameras\": %s, \"from\": \"%s\", \"to\": \"%s\"}"
                .formatted(WallApi.JSON.valueToTree(cameras), from, from.plusSeconds(seconds));
        return api.json("POST", EXPORTS, body).get("id").asLong();
    }

    private JsonNode endOf(long id) throws IOException, InterruptedException {
        return Task.await(
                "the export's end",
                () -> api.get(EXPORTS)
                        .valueStream()
                        .filter(export -> export.path("id").asLong() == id)
                        .findFirst()
                        .orElseThrow(),
                export -> !List.of("waiting", "running")
                        .contains(export.path("state").asText()));
    }
}
