package dev.camwall.embed;

import com.sun.management.UnixOperatingSystemMXBean;
import io.netty.buffer.PooledByteBufAllocator;
import java.io.File;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.management.JMException;
import javax.management.ObjectName;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** What this process holds, by name. It needs x86-64 Linux with glibc, and these flags. */
final class Holdings {
    /** The JDK's pools and Netty's grow up to a size that depends on the cores, so those are fixed. */
    static final List<String> JVM_FLAGS = List.of(
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "-XX:NativeMemoryTracking=summary",
            "-XX:+UseSerialGC",
            // A full collection may otherwise leave 5% of the old generation dead, which the histogram counts.
            "-XX:MarkSweepDeadRatio=0",
            "-XX:TieredStopAtLevel=1",
            "-XX:ActiveProcessorCount=2",
            "-Dio.netty.allocator.numDirectArenas=1",
            "-Dio.netty.leakDetection.level=paranoid");

    private static final Pattern WALL_PARTS =
            Pattern.compile(" dev\\.camwall\\.\\S+\\.(App|Wall|Compositor|Screens|RingMemory|HttpServer)$");
    private static final Pattern METERS = Pattern.compile(" io\\.micrometer\\.\\S+(\\.Meter\\$Id|MeterRegistry)$");

    private Holdings() {}

    static Map<String, Long> load(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> line.split("="))
                .collect(Collectors.toMap(pair -> pair[0], pair -> Long.valueOf(pair[1])));
    }

    /** Netty's helper thread ends after an idle second, and holds the last wall until then. */
    static void saveOnceIdle(String file) throws Exception {
        for (int tries = 0; tries < 100 && threadsNamed("globalEventExecutor.*") > 0; tries++) {
            Thread.sleep(100);
        }
        // Cleaners free direct buffers after a collection, and Netty looks for leaked ones when it lends the next.
        for (int i = 0; i < 2; i++) {
            System.gc();
            Thread.sleep(100);
            PooledByteBufAllocator.DEFAULT.directBuffer(1).release();
        }
        List<String> histogram = diagnose("gcClassHistogram").strip().lines().toList();
        Map<String, Long> held = new TreeMap<>();
        held.put("own threads", threadsNamed("camwall.*"));
        held.put("threads", (long) new File("/proc/self/task").list().length);
        held.put("files", openFiles());
        held.put("shutdown hooks", shutdownHooks());
        held.put("wall parts", instances(histogram, WALL_PARTS));
        held.put("meters", instances(histogram, METERS));
        held.put("heap bytes", Long.valueOf(histogram.get(histogram.size() - 1).split(" +")[2]));
        held.put("direct bytes", directBytes());
        held.put("pooled bytes", PooledByteBufAllocator.DEFAULT.pinnedDirectMemory());
        held.put("native bytes", mallocBytes() - jvmMallocBytes());
        held.put("mappings", (long)
                Files.readAllLines(Path.of("/proc/self/maps")).size());
        Files.write(
                Path.of(file), held.entrySet().stream().map(Object::toString).toList());
        System.out.println("saved " + file + ": " + held);
    }

    private static long threadsNamed(String regex) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches(regex))
                .count();
    }

    private static long openFiles() {
        return ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getOpenFileDescriptorCount();
    }

    private static long shutdownHooks() throws ReflectiveOperationException {
        Field hooks = Class.forName("java.lang.ApplicationShutdownHooks").getDeclaredField("hooks");
        hooks.setAccessible(true);
        return ((Map<?, ?>) hooks.get(null)).size();
    }

    private static long directBytes() {
        return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
    }

    /** What the JVM, FFmpeg, LWJGL and Mesa have allocated. Without a GPU, that includes every GL object. */
    private static long mallocBytes() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // On x86-64, a function that returns a large struct takes its address as the first argument.
            var info = stack.callocPointer(10);
            JNI.invokePP(info.address(), APIUtil.apiCreateLibrary("libc.so.6").getFunctionAddress("mallinfo2"));
            long mapped = info.get(4);
            long inArenas = info.get(7);
            return mapped + inArenas;
        }
    }

    /** Its compiler's share comes and goes by megabytes. */
    private static long jvmMallocBytes() throws JMException {
        return Pattern.compile("\\((?:malloc|arena|tracking overhead)=(\\d+)KB")
                .matcher(diagnose("vmNativeMemory"))
                .results()
                .mapToLong(part -> 1024 * Long.parseLong(part.group(1)))
                .sum();
    }

    private static String diagnose(String command) throws JMException {
        return (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        command,
                        new Object[] {null},
                        new String[] {String[].class.getName()});
    }

    private static long instances(List<String> histogram, Pattern classes) {
        return histogram.stream()
                .filter(classes.asPredicate())
                .mapToLong(line -> Long.parseLong(line.strip().split(" +")[1]))
                .sum();
    }
}
