package dev.camwall.protocol.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.camwall.media.base.NanoClock;
import io.netty.channel.EventLoop;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Tag("slow")
@Timeout(60)
class TimeOutTest {
    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void connect_lookUpHangs_isUnknownHost() throws Exception {
        CompletableFuture<List<InetAddress>> answer = new CompletableFuture<>();
        try (Network network = new Network(1, NanoClock.SYSTEM, host -> answer.join())) {
            assertThat(failure(network, "camera.test", 554))
                    .hasMessage("unknown host name: looking up camera.test took more than 5 s");
        } finally {
            answer.cancel(false);
        }
    }

    /** Linux drops a SYN for a full backlog, as an absent host would. */
    @Test
    @Execution(ExecutionMode.CONCURRENT)
    @EnabledOnOs(OS.LINUX)
    void connect_synIsDropped_isNoAnswer() throws Exception {
        List<Socket> queued = new ArrayList<>();
        try (ServerSocket server = new ServerSocket(0, 1, NetUtil.LOCALHOST4);
                Network network = new Network(1, NanoClock.SYSTEM)) {
            assumeTrue(fillBacklog(server, queued), "this system's backlog does not fill");
            assertThat(failure(network, "127.0.0.1", server.getLocalPort()))
                    .hasMessageMatching("no answer: no connection to .* within 3 s");
        } finally {
            for (Socket socket : queued) {
                socket.close();
            }
        }
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void lookUp_nameAppearsThenMoves_isSeenAtOnce(@TempDir Path folder) throws Exception {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djdk.net.hosts.file=" + folder.resolve("hosts"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        MovingCamera.class.getName())
                .start();
        assertThat(jvm.inputReader().lines()).containsExactly("absent", "127.0.0.2", "127.0.0.3");
    }

    /** Needs a JVM that has looked nothing up yet. */
    static final class MovingCamera {
        private MovingCamera() {}

        public static void main(String[] arguments) throws IOException {
            Network.disableDnsCaches();
            for (String line : List.of("", "127.0.0.2 camera.test", "127.0.0.3 camera.test")) {
                Files.writeString(Path.of(System.getProperty("jdk.net.hosts.file")), line);
                try {
                    System.out.println(InetAddress.getAllByName("camera.test")[0].getHostAddress());
                } catch (UnknownHostException absent) {
                    System.out.println("absent");
                }
            }
        }
    }

    private static boolean fillBacklog(ServerSocket server, List<Socket> queued) throws IOException {
        while (queued.size() < 16) {
            Socket socket = new Socket();
            queued.add(socket);
            try {
                socket.connect(server.getLocalSocketAddress(), 500);
            } catch (SocketTimeoutException full) {
                return true;
            }
        }
        return false;
    }

    private static Throwable failure(Network network, String host, int port) throws Exception {
        EventLoop loop = network.loops().next();
        return loop.submit(() -> List.of(network.connect(loop, host, port, step -> {})))
                .get()
                .get(0)
                .await()
                .cause();
    }
}
