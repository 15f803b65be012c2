package dev.camwall.client.cli;

import dev.camwall.client.health.Progress;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Standard error, which carries the log and a command's last words. Each copy has its own thread, so none delays another. */
final class ErrorOutput extends OutputStream {
    private final List<PatientStream> copies = new CopyOnWriteArrayList<>();

    /** Closing waits at most {@code closeMillis} for this copy. */
    void copyTo(OutputStream out, long closeMillis) {
        copies.add(new PatientStream(out, closeMillis));
    }

    List<Progress> threads() {
        return List.copyOf(copies);
    }

    @Override
    public void write(int oneByte) {
        copies.forEach(copy -> copy.write(oneByte));
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        copies.forEach(copy -> copy.write(bytes, offset, length));
    }

    @Override
    public void close() {
        copies.forEach(PatientStream::close);
    }
}
