package dev.camwall.protocol.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.camwall.media.base.NanoClock;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.Future;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class NetworkTest {
    private final List<String> lookedUp = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> hangsEnd = new CompletableFuture<>();
    private final Network network = new Network(2, NanoClock.SYSTEM, this::lookUp);
    private ServerSocket server;

    private List<InetAddress> lookUp(String host) throws UnknownHostException {
        lookedUp.add(host);
        if (host.startsWith("hangs")) {
            hangsEnd.join();
        }
        return switch (host) {
            case "good" -> List.of(server.getInetAddress());
            case "second" -> List.of(NetUtil.LOCALHOST6, server.getInetAddress());
            default -> throw new UnknownHostException(host);
        };
    }

    @BeforeEach
    void listen() throws Exception {
        server = new ServerSocket(0, 50, NetUtil.LOCALHOST4);
    }

    @AfterEach
    void close() throws Exception {
        hangsEnd.complete(null);
        network.close();
        server.close();
    }

    @Test
    void connect_whileSomeNamesHang_reachesOthersOnTheSameThreads() {
        List<Future<Channel>> stuck =
                IntStream.range(0, 64).mapToObj(i -> connect("hangs" + i % 4)).toList();

        assertThat(connect("good").awaitUninterruptibly().isSuccess()).isTrue();
        assertThat(connect("127.0.0.1").awaitUninterruptibly().isSuccess()).isTrue();

        assertThat(stuck).noneMatch(Future::isDone);
        await().untilAsserted(() ->
                assertThat(lookedUp).containsExactlyInAnyOrder("hangs0", "hangs1", "hangs2", "hangs3", "good"));
        await().untilAsserted(() -> assertThat(ourThreads()).hasSize(2 + HostResolver.THREADS));
        assertThat(ourThreads()).allMatch(Thread::isDaemon);
    }

    @Test
    void connect_unknownName_failsAndLooksAgainNextTime() {
        for (int i = 0; i < 2; i++) {
            assertThat(connect("absent").awaitUninterruptibly().cause())
                    .hasMessage("unknown host name: found no address for absent");
        }
        assertThat(lookedUp).hasSize(2);
    }

    @Test
    void connect_firstAddressFails_triesTheNext() {
        assertThat(connect("second").awaitUninterruptibly().isSuccess()).isTrue();
    }

    @Test
    void close_withAnOpenChannel_endsItAndEveryThread() {
        Channel channel = connect("good").syncUninterruptibly().getNow();
        network.close();
        await().until(() -> !channel.isOpen() && ourThreads().isEmpty());
    }

    private Future<Channel> connect(String host) {
        EventLoop loop = network.loops().next();
        CompletableFuture<List<Future<Channel>>> started = CompletableFuture.supplyAsync(
                () -> List.of(network.connect(loop, host, server.getLocalPort(), step -> {})), loop);
        return started.join().get(0);
    }

    private static List<Thread> ourThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("camwall-(net|dns)-.*"))
                .toList();
    }
}
