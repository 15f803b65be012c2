package dev.camwall.renderer.site.process;

import dev.camwall.media.base.ChildJvm;
import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.content.Model;
import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.file.FileKind;
import dev.camwall.renderer.site.file.Stamp;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Has one file read by a JVM of its own. A damaged file can crash Assimp or keep it busy for ever, and a sound one takes
 * it many times the memory of the result. None of that reaches the wall.
 */
public final class ReaderProcess {
    /** The output is the answer, so the JVM must print nothing there. Nor is a crash to leave files. */
    private static final List<String> FLAGS = List.of(
            "-Xmx256m",
            "-XX:MaxDirectMemorySize=512m",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:+IgnoreUnrecognizedVMOptions",
            "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow",
            // Hashing Assimp would take a fifth of a small file's time, and could only warn.
            "-Dorg.lwjgl.util.NoHashChecks=true",
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash");

    private volatile @Nullable Process process;
    private volatile boolean cancelled;

    /** Blocks until the process has answered or ended. The caller closes the model. */
    public Model read(GroundFile file, DoubleConsumer progress, Consumer<Stamp> companions) throws BadFileException {
        FileKind.of(file.file());
        Process child = start();
        try (DataOutputStream out = new DataOutputStream(child.getOutputStream());
                DataInputStream in = new DataInputStream(child.getInputStream())) {
            ReaderWire.write(out, file);
            out.flush();
            int tag;
            while ((tag = in.readByte()) == ReaderWire.PROGRESS || tag == ReaderWire.COMPANION) {
                if (tag == ReaderWire.PROGRESS) {
                    progress.accept(in.readDouble());
                } else {
                    companions.accept(ReaderWire.readStamp(in));
                }
            }
            if (tag == ReaderWire.FAILURE) {
                throw new BadFileException(in.readUTF());
            }
            ReaderWire.require(tag == ReaderWire.MODEL);
            return ReaderWire.readModel(in);
        } catch (EOFException crashed) {
            throw new BadFileException("its reader crashed: it is damaged, or memory ran out");
        } catch (IOException failure) {
            throw FileKind.unreadable(failure);
        } finally {
            child.destroyForcibly();
        }
    }

    /** Makes {@link #read} fail soon. Any thread may call. */
    public void cancel() {
        cancelled = true;
        Process child = process;
        if (child != null) {
            child.toHandle().destroyForcibly();
        }
    }

    private Process start() throws BadFileException {
        List<String> flags = new ArrayList<>(FLAGS);
        // These tell LWJGL where to unpack its libraries.
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.matches("org\\.lwjgl\\..*|java\\.io\\.tmpdir|user\\.home"))
                .forEach(name -> flags.add("-D" + name + "=" + System.getProperty(name)));
        ProcessBuilder builder =
                ChildJvm.builder(flags, ReaderMain.class).redirectError(ProcessBuilder.Redirect.DISCARD);
        try {
            Process child = builder.start();
            process = child;
            if (cancelled) {
                cancel();
            }
            return child;
        } catch (IOException failure) {
            throw new BadFileException("no process could be started to read it (" + failure.getMessage() + ")");
        }
    }
}
