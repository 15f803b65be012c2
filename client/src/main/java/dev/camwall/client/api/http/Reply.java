package dev.camwall.client.api.http;

import dev.camwall.client.api.Json;
import dev.camwall.client.command.Refusal;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.stream.ChunkedInput;
import io.netty.handler.stream.ChunkedNioFile;
import io.netty.handler.stream.ChunkedStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A response. Several connections may be sending one body, so nobody changes it. */
@SuppressWarnings("ArrayRecordComponent")
public record Reply(
        HttpResponseStatus status,
        Map<String, String> headers,
        byte[] body,
        @Nullable FileBody file) {
    /** It is sent in place of the body, straight from the disk. */
    public record FileBody(Path path, long offset, long bytes) {
        String name() {
            return path.getFileName().toString();
        }
    }

    private static final int CHUNK_BYTES = 32 << 10;
    private static final Map<String, String> CAUTIONS = Map.of(
            "cache-control",
            "no-store",
            "x-content-type-options",
            "nosniff",
            "cross-origin-resource-policy",
            "same-origin",
            "content-security-policy",
            "default-src 'none'; img-src 'self'; media-src 'self'; frame-ancestors 'none'; form-action 'none'; base-uri 'none'");

    public static Reply of(HttpResponseStatus status, String type, byte[] body) {
        return new Reply(status, Map.of("content-type", type), body, null);
    }

    public static Reply of(String type, FileBody file) {
        return new Reply(
                HttpResponseStatus.OK, Map.of("content-type", type, "accept-ranges", "bytes"), new byte[0], file);
    }

    public static Reply text(String type, String body) {
        return of(HttpResponseStatus.OK, type + "; charset=utf-8", body.getBytes(StandardCharsets.UTF_8));
    }

    public static Reply json(Object document) {
        return json(HttpResponseStatus.OK, document);
    }

    public static Reply json(HttpResponseStatus status, Object document) {
        return of(status, "application/json", (Json.write(document) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    public static Reply error(HttpResponseStatus status, String message) {
        return json(status, Map.of("error", message));
    }

    public static Reply of(Refusal refusal) {
        return error(
                switch (refusal.kind()) {
                    case MALFORMED -> HttpResponseStatus.BAD_REQUEST;
                    case UNAUTHENTICATED -> HttpResponseStatus.UNAUTHORIZED;
                    case FORBIDDEN -> HttpResponseStatus.FORBIDDEN;
                    case UNKNOWN -> HttpResponseStatus.NOT_FOUND;
                    case IMPOSSIBLE -> HttpResponseStatus.CONFLICT;
                    case BUSY -> HttpResponseStatus.TOO_MANY_REQUESTS;
                    case UNAVAILABLE -> HttpResponseStatus.SERVICE_UNAVAILABLE;
                },
                String.valueOf(refusal.getMessage()));
    }

    public Reply with(String header, String value) {
        Map<String, String> more = new TreeMap<>(headers);
        more.put(header, value);
        return new Reply(status, more, body, file);
    }

    /** The part of a file that the request asks for. No reply has a validator, so an If-Range never matches. */
    Reply within(HttpHeaders request) {
        ByteRange range = file == null || request.contains(HttpHeaderNames.IF_RANGE)
                ? null
                : ByteRange.of(request.get(HttpHeaderNames.RANGE, ""), file.bytes)
                        .orElse(null);
        if (file == null || range == null) {
            return this;
        }
        if (range.bytes() == 0) {
            return error(HttpResponseStatus.REQUESTED_RANGE_NOT_SATISFIABLE, "the file has none of those bytes")
                    .with("content-range", "bytes */" + file.bytes);
        }
        FileBody part = new FileBody(file.path, range.first(), range.bytes());
        return new Reply(HttpResponseStatus.PARTIAL_CONTENT, headers, body, part)
                .with(
                        "content-range",
                        "bytes " + range.first() + "-" + (range.first() + range.bytes() - 1) + "/" + file.bytes);
    }

    /** In chunks, so that a slow reader holds no copy of its own. The caller closes it. */
    ChunkedInput<ByteBuf> content() throws IOException {
        if (file == null) {
            return new ChunkedStream(new ByteArrayInputStream(body), CHUNK_BYTES);
        }
        FileChannel in = FileChannel.open(file.path, StandardOpenOption.READ, LinkOption.NOFOLLOW_LINKS);
        return new ChunkedNioFile(in, file.offset, file.bytes, CHUNK_BYTES) {
            /** Of a file that has shrunk, Netty would write empty chunks for ever, and its loop would serve nobody else. */
            @Override
            public @Nullable ByteBuf readChunk(ByteBufAllocator allocator) throws Exception {
                ByteBuf chunk = super.readChunk(allocator);
                if (chunk != null && !chunk.isReadable()) {
                    chunk.release();
                    throw new EOFException("the file has shrunk");
                }
                return chunk;
            }
        };
    }

    long length() {
        return file == null ? body.length : file.bytes;
    }

    /** Without a length. */
    HttpResponse head() {
        HttpResponse head = new DefaultHttpResponse(HttpVersion.HTTP_1_1, status);
        CAUTIONS.forEach(head.headers()::set);
        headers.forEach(head.headers()::set);
        if (status.equals(HttpResponseStatus.UNAUTHORIZED)) {
            head.headers().set(HttpHeaderNames.WWW_AUTHENTICATE, "Bearer");
        }
        return head;
    }
}
