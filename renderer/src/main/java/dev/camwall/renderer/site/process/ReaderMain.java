package dev.camwall.renderer.site.process;

import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.content.Model;
import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.file.Folder;
import dev.camwall.renderer.site.file.Stamp;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** The process that reads one floor. It ends when it has answered, has overrun its allowance, or has lost the wall. */
final class ReaderMain {
    private static final Path STATUS = Path.of("/proc/self/status");
    private static final Path OUT_OF_MEMORY_RANK = Path.of("/proc/self/oom_score_adj");
    private static final long WATCH_MILLIS = 50;
    /** The wall polls each of them. */
    private static final int MOST_COMPANIONS = 100;

    private interface Body {
        void write() throws IOException;
    }

    private final DataOutputStream out =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private final Allowance allowance = new Allowance();
    private final Set<Path> reported = new HashSet<>();

    private ReaderMain() {}

    public static void main(String[] arguments) throws IOException {
        System.setOut(System.err);
        new ReaderMain().serve(ReaderWire.readFile(new DataInputStream(System.in)));
    }

    private void serve(GroundFile file) {
        offerToDieFirst();
        new Thread(ReaderMain::followWall).start();
        new Thread(this::watch).start();
        try {
            Folder folder = new Folder(file.file(), allowance::opened, this::report);
            Model model =
                    GroundReader.read(file, folder, part -> send(ReaderWire.PROGRESS, () -> out.writeDouble(part)));
            send(ReaderWire.MODEL, () -> ReaderWire.write(out, model));
        } catch (BadFileException refusal) {
            fail(refusal.why());
        } catch (OutOfMemoryError exhausted) {
            fail("there is not enough memory to read it");
        } catch (LinkageError missing) {
            fail("the library that reads it cannot be loaded (" + missing + ")");
        } catch (RuntimeException unforeseen) {
            fail("it is damaged (" + unforeseen + ")");
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private void report(Path companion) {
        boolean fits = companion.toUri().toString().length() <= ReaderWire.LONGEST_TEXT;
        if (fits && reported.size() < MOST_COMPANIONS && reported.add(companion)) {
            send(ReaderWire.COMPANION, () -> ReaderWire.write(out, Stamp.of(companion)));
        }
    }

    private void fail(String why) {
        send(ReaderWire.FAILURE, () -> out.writeUTF(why));
    }

    /** A model or a failure is the last word. */
    private synchronized void send(int tag, Body body) {
        try {
            out.write(tag);
            body.write();
            out.flush();
        } catch (IOException wallIsGone) {
            Runtime.getRuntime().halt(1);
        }
        if (tag == ReaderWire.MODEL || tag == ReaderWire.FAILURE) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** The wall holds the input open for as long as it lives. */
    private static void followWall() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException broken) {
            // That is its end too.
        }
        Runtime.getRuntime().halt(1);
    }

    private void watch() {
        long start = System.nanoTime();
        String why;
        try {
            while ((why = allowance.overrun(System.nanoTime() - start, residentBytes())) == null) {
                Thread.sleep(WATCH_MILLIS);
            }
            fail(why);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns 0 on systems other than Linux. */
    private static long residentBytes() {
        try {
            return Files.readAllLines(STATUS).stream()
                    .filter(line -> line.startsWith("VmRSS:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) << 10)
                    .sum();
        } catch (IOException unknown) {
            return 0;
        }
    }

    /** When memory runs out, Linux is to kill this process rather than the wall. */
    private static void offerToDieFirst() {
        try {
            Files.writeString(OUT_OF_MEMORY_RANK, "1000");
        } catch (IOException otherSystem) {
            // It has no such ranking.
        }
    }
}
