package dev.camwall.decoder.fetch;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.WebClient;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The body of a reply. */
public final class DownloadBody implements ByteSource {
    private final WebClient.Download download;
    private ByteBuffer peeked = ByteBuffer.allocate(0);

    public DownloadBody(WebClient.Download download) {
        this.download = download;
    }

    /** After redirects. */
    public String url() {
        return download.url();
    }

    public @Nullable Instant date() {
        return download.date();
    }

    public boolean isFile() {
        return download.isFile();
    }

    /** Call once, before reading. It uses up nothing. */
    public boolean startsWith(String signature) {
        ByteBuffer start = ByteBuffer.allocate(signature.length());
        boolean more = true;
        while (more && start.hasRemaining()) {
            more = download.read(start) >= 0;
        }
        peeked = start.flip();
        return peeked.equals(StandardCharsets.US_ASCII.encode(signature));
    }

    /** Reads to the end, and closes. */
    public String text(String what, int limitBytes) {
        return new String(bytes(what, limitBytes), StandardCharsets.UTF_8);
    }

    /** Reads to the end, and closes. */
    public byte[] bytes(String what, int limitBytes) {
        try (this) {
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            ByteBuffer part = ByteBuffer.allocate(8192);
            for (int count; (count = read(part.clear())) >= 0; ) {
                all.write(part.array(), 0, count);
                if (all.size() > limitBytes) {
                    throw FaultException.overLimit(what, limitBytes);
                }
            }
            return all.toByteArray();
        }
    }

    @Override
    public int read(ByteBuffer into) {
        return peeked.hasRemaining() ? ByteSource.move(peeked, into) : download.read(into);
    }

    @Override
    public void close() {
        download.close();
    }
}
