package dev.camwall.client.e2e.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Owns what one test starts: ends it all afterwards, and prints the programs' output if the test failed. */
public final class Rig implements BeforeEachCallback, AfterEachCallback {
    public static final InetSocketAddress FREE_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    /** Below the ports that the system gives to outgoing connections. */
    private static final AtomicInteger NEXT_PORT = new AtomicInteger(20_000 + 2 * new Random().nextInt(5000));

    private final Deque<AutoCloseable> open = new ArrayDeque<>();
    private final List<Child> children = new CopyOnWriteArrayList<>();
    private Path folder;

    @Override
    public void beforeEach(ExtensionContext test) throws IOException {
        folder = Files.createTempDirectory("camwall-test");
        own(this::deleteFolder);
    }

    @Override
    public void afterEach(ExtensionContext test) throws Exception {
        if (test.getExecutionException().isPresent()) {
            for (Child child : children) {
                System.err.println("--- " + child + "\n" + child.output());
            }
        }
        closeAll();
    }

    /** In the test's own folder, where its programs also run. */
    public Path file(String name) {
        return folder.resolve(name);
    }

    /** Closes the part after the test, before those that were opened earlier. Any thread. */
    public synchronized <T extends AutoCloseable> T own(T part) {
        open.push(part);
        return part;
    }

    /** The program sees no display but one that the environment names. */
    public Child start(Map<String, String> environment, List<String> command) throws IOException {
        Child child = own(new Child(command, environment, folder));
        children.add(child);
        return child;
    }

    /** Runs a tool that must succeed, and returns its standard output. */
    public String run(Map<String, String> environment, String... command) throws IOException {
        try (Child tool = new Child(List.of(command), environment, folder)) {
            assertThat(tool.exitStatus()).as("%s: %s", tool, tool.output()).isZero();
            return tool.out();
        }
    }

    /** For a server that cannot pick its own. The next port was free too, for TCP and for UDP. */
    public static int freeEvenPort() {
        InetAddress here = InetAddress.getLoopbackAddress();
        while (true) {
            int port = NEXT_PORT.getAndAdd(2);
            try {
                for (int each = port; each <= port + 1; each++) {
                    new ServerSocket(each, 1, here).close();
                    new DatagramSocket(each, here).close();
                }
                return port;
            } catch (IOException taken) {
                assertThat(port).as("a free port, after %s", taken).isLessThan(32_000);
            }
        }
    }

    /** A loopback port that refuses connections, and that nobody else can take. */
    public int refusingPort() throws IOException {
        Socket neverListening = own(new Socket());
        neverListening.bind(FREE_PORT);
        return neverListening.getLocalPort();
    }

    /** A loopback port where connections succeed and nothing ever answers. */
    public int silentPort() throws IOException {
        ServerSocket neverReading = own(new ServerSocket());
        neverReading.bind(FREE_PORT);
        return neverReading.getLocalPort();
    }

    private void closeAll() throws Exception {
        if (!open.isEmpty()) {
            try {
                open.pop().close();
            } finally {
                closeAll();
            }
        }
    }

    private void deleteFolder() throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Collections.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
