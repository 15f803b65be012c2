package dev.camwall.protocol.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.Track;
import dev.camwall.media.stream.WebClient;
import dev.camwall.protocol.testing.RecordingListener;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DemuxHandoverTest extends WebRig {
    private final List<StreamListener> opened = new CopyOnWriteArrayList<>();
    private final List<Function<StreamListener, WebClient>> made = new CopyOnWriteArrayList<>();
    private final AtomicInteger closes = new AtomicInteger();

    @BeforeEach
    void noteHandOvers() {
        otherMedia = clients -> {
            made.add(clients);
            return listener -> {
                opened.add(listener);
                return () -> CompletableFuture.runAsync(closes::incrementAndGet);
            };
        };
    }

    @ParameterizedTest(name = "{index}")
    @ValueSource(strings = {"#EXTM3U\n", "\357\273\277#EXTM3U", "FLV\1\5\0\0\0", "G@\0\20\0\0", "\0\0\0\40ftypisom"})
    void open_playlistOrContainer_hangsUpAndHandsOver(String start) throws IOException {
        WebCamera camera = camera(request -> "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n" + start);
        RecordingListener heard = open(camera.url("/"), null);
        until(() -> opened.size() == 1 && camera.openConnections.get() == 0);
        opened.get(0).onPlaying(new Track(Codec.H264, 90_000));
        closeAll();
        assertThat(heard.tracks).hasSize(1);
        assertThat(heard.faults).isEmpty();
        assertThat(closes).hasValue(1);
    }

    @Test
    void open_again_goesStraightThereUntilItFailsWithoutPlaying() throws IOException {
        WebCamera camera = camera(request -> WebCamera.reply(200, "#EXTM3U\n"));
        HttpSource source = source(camera.url("/"), null);
        List<Integer> requests = new ArrayList<>();
        for (boolean plays : List.of(true, false, false)) {
            RecordingListener heard = open(source);
            until(() -> opened.size() > requests.size());
            StreamListener listener = opened.get(requests.size());
            requests.add(camera.asked.size());
            if (plays) {
                listener.onPlaying(new Track(Codec.H264, 90_000));
            }
            listener.onFault(new StreamFault(Cause.DISCONNECTED, "gone"));
            assertFault(heard, Cause.DISCONNECTED, "gone");
        }
        assertThat(requests).containsExactly(1, 1, 2);
        assertThat(made).hasSize(1);
    }

    @Test
    void open_handOver_givesClientsWithTheLogin() throws IOException {
        DigestGate gate = new DigestGate("MD5", "");
        WebCamera camera = camera(request -> gate.guard(request, WebCamera.reply(200, "#EXTM3U\n")));
        open(camera.url("/"), DigestGate.LOGIN);
        until(() -> !made.isEmpty());
        try (WebClient client = made.get(0).apply(new RecordingListener())) {
            assertThat(WebClientTest.text(client, camera.url("/more"))).isEqualTo("#EXTM3U\n");
        }
    }
}
