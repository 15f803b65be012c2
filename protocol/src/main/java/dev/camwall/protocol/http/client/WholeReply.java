package dev.camwall.protocol.http.client;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.http.client.PostClient.Answer;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponse;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Gathers a reply in memory. Runs on the loop. */
final class WholeReply implements GetCall.Receiver {
    final CompletableFuture<Answer> answer = new CompletableFuture<>();

    private final int maxBodyBytes;
    private final long bodySeconds;
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private @Nullable HttpResponse head;
    private long headNanos;

    WholeReply(int maxBodyBytes, long bodySeconds) {
        this.maxBodyBytes = maxBodyBytes;
        this.bodySeconds = bodySeconds;
    }

    @Override
    public void onHead(HttpResponse reply, long nanos) {
        head = reply;
        headNanos = nanos;
    }

    @Override
    public void onBody(ByteBuf bytes, long nanos) {
        if (body.size() + bytes.readableBytes() > maxBodyBytes) {
            throw FaultException.overLimit("a reply", maxBodyBytes);
        }
        body.writeBytes(ByteBufUtil.getBytes(bytes));
    }

    @Override
    public void onTick(long nanos) {
        if (nanos - headNanos >= TimeUnit.SECONDS.toNanos(bodySeconds)) {
            throw new FaultException(Cause.NO_ANSWER, "the reply did not end within " + bodySeconds + " s");
        }
    }

    @Override
    public boolean endsAtLength(boolean moreHasCome) {
        return true;
    }

    @Override
    public boolean needsWholeLength() {
        return true;
    }

    @Override
    public void onEnd() {
        HttpResponse reply = Objects.requireNonNull(head);
        answer.complete(new Answer(
                reply.status().code(),
                reply.headers().getAll(HttpHeaderNames.WWW_AUTHENTICATE),
                reply.headers().getAll(HttpHeaderNames.SET_COOKIE),
                Optional.ofNullable(reply.headers().getTimeMillis(HttpHeaderNames.DATE))
                        .map(Instant::ofEpochMilli),
                ByteBuffer.wrap(body.toByteArray())));
    }

    @Override
    public void onFailure(FaultException failure) {
        answer.completeExceptionally(failure);
    }
}
