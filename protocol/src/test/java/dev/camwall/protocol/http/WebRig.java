package dev.camwall.protocol.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.ForwardingListener;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.StreamListener;
import dev.camwall.media.stream.StreamSource;
import dev.camwall.media.stream.WebClient;
import dev.camwall.protocol.auth.Credentials;
import dev.camwall.protocol.http.client.ConfiguredServer;
import dev.camwall.protocol.http.client.HttpUrl;
import dev.camwall.protocol.net.Network;
import dev.camwall.protocol.net.Trust;
import dev.camwall.protocol.testing.Certificates;
import dev.camwall.protocol.testing.Images;
import dev.camwall.protocol.testing.RecordingListener;
import io.netty.buffer.PooledByteBufAllocator;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.net.ServerSocketFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** A network with a clock to set, and cameras. After each test it checks that no connection or buffer is left. */
@Timeout(60)
abstract class WebRig {
    static final String JPEG = Images.jpeg(1);
    static final String STILL = WebCamera.reply(200, JPEG);
    static final String STREAM_HEAD =
            "HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace;boundary=frame\r\n\r\n";
    static final String BASIC_CHALLENGE = WebCamera.reply(401, "", "WWW-Authenticate: Basic realm=\"cam\"");

    final AtomicLong nanos = new AtomicLong();
    final Network network = new Network(1, nanos::get);
    final List<Step> steps = new CopyOnWriteArrayList<>();
    final List<String> lines = new CopyOnWriteArrayList<>();
    Trust trust = Trust.DEFAULT;
    Duration interval = Duration.ofMillis(5);
    Function<Function<StreamListener, WebClient>, StreamSource> otherMedia = clients -> {
        throw new FaultException(Cause.UNSUPPORTED_CODEC, "other media");
    };

    private final List<WebCamera> cameras = new ArrayList<>();
    private final List<Runnable> closers = new ArrayList<>();
    private final long pinnedBefore = PooledByteBufAllocator.DEFAULT.pinnedDirectMemory();

    @AfterEach
    void closeAndCheck() throws IOException {
        try {
            closeAll();
            until(() -> cameras.stream().allMatch(camera -> camera.openConnections.get() == 0));
            until(() -> PooledByteBufAllocator.DEFAULT.pinnedDirectMemory() <= pinnedBefore);
        } finally {
            network.close();
            for (WebCamera camera : cameras) {
                camera.close();
            }
        }
    }

    void closeAll() {
        closers.forEach(Runnable::run);
    }

    WebCamera camera(Function<WebCamera.Asked, String> answer) throws IOException {
        return cameraAt("127.0.0.1", ServerSocketFactory.getDefault(), answer);
    }

    WebCamera otherHost(Function<WebCamera.Asked, String> answer) throws IOException {
        return cameraAt("127.0.0.2", ServerSocketFactory.getDefault(), answer);
    }

    WebCamera secureCameraAt(String host, Function<WebCamera.Asked, String> answer) throws Exception {
        return cameraAt(host, Certificates.SELF_SIGNED.serverContext().getServerSocketFactory(), answer);
    }

    WebCamera cameraAt(String host, ServerSocketFactory sockets, Function<WebCamera.Asked, String> answer)
            throws IOException {
        WebCamera camera = new WebCamera(sockets.createServerSocket(0, 50, InetAddress.getByName(host)), answer);
        cameras.add(camera);
        return camera;
    }

    HttpSource source(String url, Credentials login) {
        return new HttpSource(network, url, login, new HttpOptions(trust, interval), otherMedia);
    }

    RecordingListener open(String url, Credentials login) {
        return open(source(url, login));
    }

    RecordingListener open(HttpSource source) {
        RecordingListener heard = new RecordingListener();
        StreamSource.Connection connection = source.open(noting(heard));
        closers.add(() -> connection.close().join());
        return heard;
    }

    WebClient client(String url, Credentials login, RecordingListener heard) {
        WebClient client = new BlockingWebClient(
                new ConfiguredServer(network, HttpUrl.parse(url).orElseThrow(), login, trust), noting(heard));
        closers.add(client::close);
        return client;
    }

    void pass(int seconds) throws Exception {
        // The camera may have a request before the loop has noted all its times.
        network.loops()
                .submit(() -> nanos.addAndGet(TimeUnit.SECONDS.toNanos(seconds)))
                .get();
    }

    /** Lets the deadlines be checked, for a test that expects nothing of it. */
    void awaitTick() throws Exception {
        network.loops().schedule(() -> {}, 300, TimeUnit.MILLISECONDS).get();
    }

    static void until(Callable<Boolean> condition) {
        await().pollInterval(Duration.ofMillis(3))
                .atMost(Duration.ofSeconds(20))
                .until(condition);
    }

    static void awaitPictures(RecordingListener heard, int count) {
        until(() -> heard.units.size() >= count || !heard.faults.isEmpty());
        assertThat(heard.faults).isEmpty();
    }

    static void assertFault(RecordingListener heard, Cause cause, String words) {
        until(() -> !heard.faults.isEmpty());
        assertThat(heard.faults)
                .singleElement()
                .extracting(StreamFault::message)
                .asString()
                .startsWith(cause.words())
                .contains(words)
                .doesNotContain("hunter2");
    }

    private StreamListener noting(RecordingListener heard) {
        return new ForwardingListener(heard) {
            @Override
            public void onStep(Step step) {
                steps.add(step);
            }

            @Override
            public void onExchange(Supplier<String> line) {
                lines.add(line.get());
            }
        };
    }
}
