package dev.camwall.client.api.http;

import static dev.camwall.client.api.http.ServedWall.as;
import static dev.camwall.client.e2e.rig.Patience.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.wall.FakeCameras;
import dev.camwall.client.wall.LivePicture;
import dev.camwall.config.model.Role;
import dev.camwall.media.picture.Stamp;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LivePictureRoutesTest {
    private static final String YARD = "/api/cameras/Yard";

    private final ServedWall served = ServedWall.withUsers(List.of());
    private final List<LivePicture.Wanted> wanted = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> drawn = new CompletableFuture<>();
    private final List<Socket> waiting = new ArrayList<>();

    LivePictureRoutesTest() throws IOException {
        served.wall.livePictures = each -> {
            wanted.add(each);
            return drawn.thenApply(now -> new LivePicture(
                    FakeCameras.grey(90),
                    new Stamp(1, 1_000_000_000, 250_000_000),
                    3_500_000_000L,
                    "Tür\r\nzu",
                    () -> 2_000_000_000));
        };
    }

    @AfterEach
    void close() throws IOException {
        for (Socket socket : waiting) {
            socket.close();
        }
        served.close();
    }

    private void startPreview(String body) throws IOException {
        Socket socket = served.connect();
        waiting.add(socket);
        String head = served.headOf("POST", YARD + "/preview.jpg", as(Role.ADMIN), "Content-Length: " + body.length());
        socket.getOutputStream().write((head + body).getBytes(UTF_8));
    }

    @Test
    void picture_comesWithItsAgeAndIsNotCached() throws IOException {
        drawn.complete(null);

        ServedWall.Answer answer = served.ask("GET", YARD + "/live.jpg?size=320", as(Role.VIEWER));

        assertThat(wanted).containsExactly(new LivePicture.Wanted("Yard", 320, null));
        assertThat(answer.header("content-type")).isEqualTo("image/jpeg");
        assertThat(answer.header("cache-control")).contains("no-store");
        assertThat(answer.header("camwall-age-seconds")).isEqualTo("1.250");
        assertThat(answer.header("camwall-live-seconds")).isEqualTo("1.500");
        assertThat(answer.header("camwall-problem")).isEqualTo("T%C3%BCr%0D%0Azu");
    }

    @Test
    void equalRequests_shareOnePictureAndTooManyOthersAreRefused() throws IOException {
        startPreview("{\"crop\": {\"x\": 0.01}}");
        for (int count = 1; count <= LivePictureRoutes.MOST_AWAITED; count++) {
            startPreview("{\"crop\": {\"x\": " + count / 100.0 + "}}");
            int expected = count;
            eventually(() -> assertThat(wanted).hasSize(expected));
        }

        assertThat(served.ask("GET", YARD + "/live.jpg", as(Role.VIEWER)).body())
                .contains("too many different pictures");
        drawn.complete(null);
        for (Socket socket : waiting) {
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 200");
        }
        assertThat(wanted).hasSize(LivePictureRoutes.MOST_AWAITED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            OPERATOR |            | {}                                        | 403 | admin
            ADMIN    | ?size=4000 | {}                                        | 400 | 320, 640, 1280
            ADMIN    |            | {"rotate": 45}                            | 400 | 0, 90, 180 or 270
            ADMIN    |            | {"rotate": "${HOME}"}                     | 400 | HOME
            ADMIN    |            | {"fit": "cover"}                          | 400 | without a tile
            ADMIN    |            | {"effects": [{"glsl": "a.glsl"}]}         | 400 | effects
            ADMIN    |            | {"masks": [[[0, 0], [0.5, 0.5], [1, 1]]]} | 400 | one line
            """)
    void preview_thatMayNotBe_isRefusedBeforeTheWallIsAsked(
            Role role, String query, String body, int status, String why) throws IOException {
        ServedWall.Answer answer =
                served.submit("POST", YARD + "/preview.jpg" + (query == null ? "" : query), body, as(role));

        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.body()).contains(why);
        assertThat(wanted).isEmpty();
    }
}
