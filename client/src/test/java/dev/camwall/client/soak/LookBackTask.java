package dev.camwall.client.soak;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Jumps into the ring and the recorder, steps, plays both ways, and returns to live. Cameras under faults go along, and
 * the one that is never broken must show the right moment.
 */
final class LookBackTask implements Task {
    private static final String TIME = "/api/screens/1/time";
    private static final Duration NEAR = Duration.ofMillis(200);
    private static final List<Double> SPEEDS = List.of(1.0, 2.0, 8.0);

    private final WallApi api;
    private final Random random;
    private final Instant began = Instant.now();
    private volatile boolean inThePast;

    LookBackTask(WallApi api, Random random) {
        this.api = api;
        this.random = random;
    }

    /** Any thread. */
    boolean isInThePast() {
        return inThePast;
    }

    @Override
    public void run() throws IOException, InterruptedException {
        double share = random.nextDouble(0.2, 1);
        List<String> cameras = IntStream.rangeClosed(1, Site.TILES)
                .mapToObj(Site::nameOf)
                .filter(name ->
                        name.equals(Site.RECORDED) || (!name.equals(Site.WATCHED) && random.nextDouble() < share))
                .toList();
        inThePast = true;
        try {
            jump(Instant.now().minusMillis(random.nextInt(4_000, 10_000)), cameras);
            // A step is one frame of the first tile, so that tile is alone.
            Instant paused = jump(beforeTheStorm(), List.of(Site.RECORDED));
            api.json("POST", "/api/screens/1/step", "");
            pictureWhen("the next frame", paused.plusMillis(1), paused.plus(NEAR));
            Instant start = jump(beforeTheStorm(), cameras);
            double speed = SPEEDS.get(random.nextInt(SPEEDS.size()));
            api.json("PUT", TIME, "{\"speed\": " + speed + "}");
            pictureWhen("playing on", start.plusSeconds((long) (2 * speed)), Instant.MAX);
            Instant at = Instant.parse(
                    api.json("PUT", TIME, "{\"speed\": 0}").get("at").asText());
            Instant played = pictureWhen("a pause at " + at, at.minus(NEAR), at.plus(NEAR));
            api.json("PUT", TIME, "{\"speed\": -1}");
            pictureWhen("playing backwards", Instant.MIN, played.minusSeconds(1));
            for (int drag = 0; drag < 10; drag++) {
                moveTo(Instant.now().minusSeconds(random.nextInt(2, 120)), cameras);
                Thread.sleep(50);
            }
        } finally {
            inThePast = false;
            api.json("PUT", TIME, "{\"at\": null}");
        }
        Task.await("a live screen", () -> api.get(TIME), time -> time.get("at").isNull());
        Task.await("a live tile", () -> Sighting.of(api, Site.RECORDED), seen -> seen.isLiveWithin(1));
    }

    private Instant beforeTheStorm() {
        return began.minusSeconds(random.nextInt(600, 3000));
    }

    /** Returns the time of the picture. */
    private Instant jump(Instant to, List<String> cameras) throws IOException, InterruptedException {
        moveTo(to, cameras);
        Task.await(
                "a picture or a gap on each of " + cameras,
                () -> api.get(TIME).findValuesAsText("state"),
                states -> states.size() == cameras.size()
                        && List.of("showing", "no_recording", "failed").containsAll(states));
        return pictureWhen("the picture of " + to, to.minus(NEAR), to.plus(NEAR));
    }

    private void moveTo(Instant to, List<String> cameras) throws IOException, InterruptedException {
        api.json("PUT", TIME, "{\"at\": \"%s\", \"cameras\": %s}".formatted(to, WallApi.JSON.valueToTree(cameras)));
    }

    private Instant pictureWhen(String expected, Instant earliest, Instant latest)
            throws IOException, InterruptedException {
        return pictureOf(Task.await(
                expected,
                this::recordedTile,
                tile -> tile.hasNonNull("picture")
                        && !pictureOf(tile).isBefore(earliest)
                        && !pictureOf(tile).isAfter(latest)));
    }

    private JsonNode recordedTile() throws IOException, InterruptedException {
        JsonNode time = api.get(TIME);
        return time.path("cameras")
                .valueStream()
                .filter(tile -> tile.path("name").asText().equals(Site.RECORDED))
                .findFirst()
                .orElse(time);
    }

    private static Instant pictureOf(JsonNode tile) {
        return Instant.parse(tile.get("picture").asText());
    }
}
