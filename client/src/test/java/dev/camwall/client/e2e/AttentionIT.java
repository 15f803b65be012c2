package dev.camwall.client.e2e;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.camwall.client.PaintedView;
import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** From an MJPEG stream to the API and the history, in the built program. */
@Tag("slow")
class AttentionIT {
    @RegisterExtension
    final Rig rig = new Rig();

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private HttpServer camera;
    private volatile List<byte[]> view = PaintedView.YARD;
    private Camwall wall;

    @AfterEach
    void stopCamera() {
        camera.stop(0);
        threads.shutdownNow();
    }

    @Test
    void aWalkerAndThenACover_reachTheApiAndTheHistory_withMaskedPictures() throws Exception {
        camera = HttpServer.create(Rig.FREE_PORT, 0);
        camera.createContext("/", this::stream);
        camera.setExecutor(threads);
        camera.start();
        wall = Camwall.headless(
                rig,
                new WallFile()
                        .camera(
                                "Yard",
                                "http://127.0.0.1:" + camera.getAddress().getPort() + "/",
                                "masks: [[[0, 0], [0.25, 0], [0.25, 0.25], [0, 0.25]]]",
                                "tamper: {alarm: true}")
                        .camera(
                                "Hidden",
                                "http://127.0.0.1:" + camera.getAddress().getPort() + "/hidden")
                        .with("layouts: [{name: One, grid: 1x1, tiles: [Yard]}]")
                        .with("history: {file: history.db}", "alarms: {chime: false}"));
        until(() -> field("active").equals("false"));
        view = PaintedView.YARD_WITH_WALKER;
        until(() -> field("active").equals("true"));
        view = PaintedView.YARD;
        until(this::hasStoredItsView);
        assertThat(field("tampered")).isEqualTo("null");
        assertThat(wall.json("/api/cameras/Yard/activity")).isNotEmpty();

        view = PaintedView.COVERED;
        until(() -> field("tampered").equals("covered"));
        assertThat(wall.alarmTexts()).containsExactly("Camera covered");
        assertThat(wall.metrics().text()).contains("camwall_camera_tampered{camera=\"Yard\",state=\"covered\"} 1");
        assertThat(wall.metrics().text()).contains("camwall_camera_tampered{camera=\"Hidden\",state=\"covered\"} NaN");
        String row = "/api/history/" + tampering().get("id");
        until(() -> wall.send("GET", row + "/after.jpg", "").statusCode() == 200);
        BufferedImage before = picture(row + "/before.jpg");
        assertThat(contrast(before, 0)).as("under the mask").isLessThan(10);
        assertThat(contrast(before, 160)).isGreaterThan(50);
        assertThat(contrast(picture(row + "/after.jpg"), 160)).isLessThan(20);

        wall.json("DELETE", "/api/cameras/Yard/tampered", "");
        assertThat(field("tampered")).isEqualTo("null");
        assertThat(tampering().get("outcome").asText()).isEqualTo("accepted");
    }

    private static void until(Callable<Boolean> condition) {
        await().atMost(Duration.ofSeconds(90)).until(condition);
    }

    private String field(String name) throws Exception {
        return wall.cameras().get(0).get(name).asText();
    }

    private JsonNode tampering() throws Exception {
        return wall.json("/api/history?kind=tamper").get(0);
    }

    private boolean hasStoredItsView() throws SQLException {
        try (Connection history = DriverManager.getConnection("jdbc:sqlite:" + rig.file("history.db"));
                Statement query = history.createStatement();
                ResultSet views = query.executeQuery("SELECT 1 FROM views WHERE jpeg IS NOT NULL")) {
            return views.next();
        }
    }

    private BufferedImage picture(String path) throws Exception {
        return ImageIO.read(new ByteArrayInputStream(wall.send("GET", path, "").body()));
    }

    /** Of 48 by 32 pixels at the top. */
    private static int contrast(BufferedImage picture, int left) {
        IntSummaryStatistics levels = IntStream.of(picture.getRGB(left, 0, 48, 32, null, 0, 48))
                .map(rgb -> rgb & 255)
                .summaryStatistics();
        return levels.getMax() - levels.getMin();
    }

    private void stream(HttpExchange exchange) throws IOException {
        exchange.getResponseHeaders().add("Content-Type", "multipart/x-mixed-replace; boundary=b");
        exchange.sendResponseHeaders(200, 0);
        try (OutputStream out = exchange.getResponseBody()) {
            for (int frame = 0; !Thread.currentThread().isInterrupted(); frame++) {
                List<byte[]> loop = view;
                byte[] jpeg = loop.get(frame % loop.size());
                out.write(("\r\n--b\r\nContent-Type: image/jpeg\r\nContent-Length: " + jpeg.length + "\r\n\r\n")
                        .getBytes(US_ASCII));
                out.write(jpeg);
                out.flush();
                LockSupport.parkNanos(100_000_000);
            }
        }
    }
}
