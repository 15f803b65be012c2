package dev.camwall.client.api.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.camwall.client.api.http.ServedWall;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.SiteMap;
import dev.camwall.media.presentation.GroundFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A test in which the wall's reader judges a picture starts a process, and so is tagged slow. */
class PlanRoutesTest {
    private static final String PLANS = "/api/config/plans";
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    @TempDir
    Path folder;

    private final List<SiteMap.Floor> floors = new ArrayList<>();
    private PlanStore store;
    private PlanRoutes routes;
    private ServedWall served;

    @BeforeEach
    void serve() throws IOException {
        store = new PlanStore(folder.resolve("wall.yaml"));
        routes = new PlanRoutes(store, () -> new SiteMap(floors));
        served = ServedWall.withUsers(routes.all());
    }

    @AfterEach
    void close() {
        served.close();
        routes.close();
    }

    private static byte[] picture(String format, int width, int height) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY), format, bytes);
        return bytes.toByteArray();
    }

    private HttpResponse<byte[]> send(HttpRequest.Builder request, String path) throws Exception {
        request.uri(URI.create("http://" + served.host() + path)).header("Authorization", "Bearer admin-token");
        return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    }

    private HttpResponse<byte[]> get(String path) throws Exception {
        return send(HttpRequest.newBuilder(), path);
    }

    private HttpResponse<byte[]> upload(byte[] body) throws Exception {
        return send(HttpRequest.newBuilder().POST(HttpRequest.BodyPublishers.ofByteArray(body)), PLANS);
    }

    private static void assertRefused(HttpResponse<byte[]> reply, int status, String words) {
        assertThat(new String(reply.body(), UTF_8)).contains(words);
        assertThat(reply.statusCode()).isEqualTo(status);
    }

    private String floor(String name, Path file) {
        floors.add(new SiteMap.Floor(name, new GroundFile(file, 1, 50, GroundFile.Up.AUTO), List.of()));
        return "/api/config/floors/" + name + "/plan";
    }

    @Test
    @Tag("slow")
    void upload_sentTwice_isKeptOnceAndGivenBack() throws Exception {
        byte[] jpeg = picture("jpeg", 40, 30);

        HttpResponse<byte[]> reply = upload(jpeg);
        String id = new ObjectMapper().readTree(reply.body()).get("plan").asText();

        assertThat(reply.statusCode()).isEqualTo(201);
        assertThat(upload(jpeg).body()).isEqualTo(reply.body());
        assertThat(folder.resolve("plans").toFile().list()).containsExactly(id);
        assertThat(store.fileOf(id).flatMap(store::idOf)).contains(id);
        HttpResponse<byte[]> given = get(PLANS + "/" + id);
        assertThat(given.body()).isEqualTo(jpeg);
        assertThat(given.headers().firstValue("content-type")).contains("image/jpeg");
    }

    @Test
    @Tag("slow")
    void upload_thatTheWallCouldNotDraw_isRefusedAndLeavesNothing() throws Exception {
        assertRefused(upload(Arrays.copyOf(picture("png", 40, 30), 40)), 400, "damaged");
        assertRefused(upload(picture("png", 16_385, 1)), 400, "the plan cannot be used");

        assertThat(folder.resolve("plans")).isEmptyDirectory();
    }

    @Test
    void upload_ofAnotherTypeOrTooLarge_isRefused() throws Exception {
        for (byte[] other : List.of(new byte[0], "<svg/>".getBytes(UTF_8), picture("gif", 4, 4))) {
            assertRefused(upload(other), 400, "PNG or JPEG");
        }
        String tooLong = "Content-Length: " + (PlanStore.MAX_BYTES + 1);

        assertThat(served.ask("POST", PLANS, ServedWall.as(Role.ADMIN), tooLong).status())
                .isEqualTo(413);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void upload_withNoRoomForIt_saysWhy() throws Exception {
        Path plans = Files.createFile(folder.resolve("plans"));
        assertRefused(upload(picture("png", 4, 4)), 409, "something else has that name");

        Files.delete(plans);
        Files.createDirectory(plans);
        for (int i = 0; i < PlanStore.MAX_PLANS; i++) {
            Files.createFile(plans.resolve("%016x.png".formatted(i)));
        }
        assertRefused(upload(picture("png", 4, 4)), 409, "which is the limit");
    }

    @Test
    void plan_namedByAnythingButAnUpload_isUnknown() throws Exception {
        Path other = Files.write(folder.resolve("other.png"), picture("png", 4, 4));
        Path plans = Files.createDirectory(folder.resolve("plans"));
        Files.createSymbolicLink(plans.resolve("0123456789abcdef.png"), other);

        for (String id : List.of("..%2Fother.png", "0123456789abcdef.png", "ffffffffffffffff.png")) {
            assertRefused(get(PLANS + "/" + id), 404, "no such plan");
        }
    }

    @Test
    void floor_namedInTheFileByHand_givesItsPictureAndNothingElse() throws Exception {
        Path plan = Files.write(folder.resolve("ground.png"), picture("png", 4, 4));
        Path link = Files.createSymbolicLink(folder.resolve("link.PNG"), plan);
        Path text = Files.writeString(folder.resolve("text.png"), "not a picture");

        assertThat(get(floor("Linked", link)).body()).isEqualTo(Files.readAllBytes(plan));
        assertThat(get(floor("Model", folder.resolve("site.glb"))).statusCode()).isEqualTo(204);
        assertRefused(get(floor("Text", text)), 409, "not a PNG or JPEG");
        assertRefused(get(floor("Gone", folder.resolve("gone.png"))), 409, "missing");
        assertRefused(get("/api/config/floors/Roof/plan"), 404, "no floor");
    }

    @Test
    void routes_forAnOperator_areForbidden() throws IOException {
        String operator = ServedWall.as(Role.OPERATOR);

        assertThat(served.submit("POST", PLANS, "x", operator).status()).isEqualTo(403);
        assertThat(served.ask("GET", PLANS + "/x", operator).status()).isEqualTo(403);
        assertThat(served.ask("GET", "/api/config/floors/x/plan", operator).status())
                .isEqualTo(403);
    }
}
