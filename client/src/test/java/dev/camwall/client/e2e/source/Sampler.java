package dev.camwall.client.e2e.source;

import com.fasterxml.jackson.databind.JsonNode;
import dev.camwall.client.e2e.rig.Http;
import dev.camwall.client.e2e.rig.Metrics;
import dev.camwall.client.e2e.rig.Pixels;
import dev.camwall.embed.Camwall;
import dev.camwall.embed.Picture;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** Samples every camera of a wall with an even grid, on a thread of its own, until it is closed. */
final class Sampler implements AutoCloseable {
    private static final double INTERVAL_SECONDS = 0.4;

    private final Camwall wall;
    private final int httpPort;
    private final Map<String, List<Sample>> samples = new ConcurrentHashMap<>();
    private final FutureTask<Void> sampling = new FutureTask<>(this::run);
    private volatile boolean closed;

    Sampler(Camwall wall, int httpPort) {
        this.wall = wall;
        this.httpPort = httpPort;
        new Thread(sampling, "sampler").start();
    }

    /** Those so far, oldest first. */
    List<Sample> of(String camera) {
        return List.copyOf(samples.getOrDefault(camera, List.of()));
    }

    private Void run() throws IOException, InterruptedException {
        while (!closed) {
            double due = TimeCard.nowSeconds() + INTERVAL_SECONDS;
            sampleAll();
            LockSupport.parkNanos((long) ((due - TimeCard.nowSeconds()) * 1e9));
        }
        return null;
    }

    private void sampleAll() throws IOException, InterruptedException {
        double askedSeconds = TimeCard.nowSeconds();
        JsonNode cameras = Http.getJson(httpPort, "/api/cameras");
        // The text of /metrics and the pixels of /snapshot.png, which over HTTP are held to a share of a core.
        String scrape = wall.metrics();
        double shotSeconds = TimeCard.nowSeconds();
        Picture picture = wall.screen(1).picture();

        Pixels screen = Pixels.ofRgb(picture.width(), picture.height(), picture.rgb());
        Map<String, String> seriesByCamera = scrape.lines()
                .filter(line -> line.startsWith("camwall_camera_") && line.contains("camera=\""))
                .collect(Collectors.groupingBy(Sampler::cameraOf, Collectors.joining("\n")));
        for (int i = 0; i < cameras.size(); i++) {
            String name = cameras.get(i).get("name").asText();
            Sample.Tile tile = Sample.Tile.of(shotSeconds, screen.tile(i, cameras.size()));
            samples.computeIfAbsent(name, first -> new CopyOnWriteArrayList<>())
                    .add(Sample.of(askedSeconds, cameras.get(i), new Metrics(seriesByCamera.get(name)), tile));
        }
    }

    private static String cameraOf(String series) {
        int start = series.indexOf("camera=\"") + "camera=\"".length();
        return series.substring(start, series.indexOf('"', start));
    }

    /** Throws whatever has ended the sampling early. */
    @Override
    public void close() throws ExecutionException {
        closed = true;
        try {
            sampling.get();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
