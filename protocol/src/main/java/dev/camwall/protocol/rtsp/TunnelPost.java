package dev.camwall.protocol.rtsp;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.util.ReferenceCountUtil;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Diverts what is written to a tunnel's GET into its POST, which is opened again if the server has ended it. */
final class TunnelPost extends ChannelOutboundHandlerAdapter {
    private final RouteConnector connector;
    private final Supplier<byte[]> head;
    /** Few, since connecting has a time-out. */
    private final List<byte[]> waiting = new ArrayList<>();

    private @Nullable Channel post;

    TunnelPost(RouteConnector connector, Supplier<byte[]> head) {
        this.connector = connector;
        this.head = head;
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        byte[] encoded = Base64.getEncoder().encode(ByteBufUtil.getBytes((ByteBuf) message));
        ReferenceCountUtil.release(message);
        promise.trySuccess();
        if (post != null && post.isActive()) {
            send(post, encoded);
            return;
        }
        waiting.add(encoded);
        if (waiting.size() == 1) {
            connector.dial(step -> {}, this::begin, context::fireExceptionCaught);
        }
    }

    private void begin(Channel channel) {
        post = channel;
        channel.pipeline().addLast(new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object message) {
                ReferenceCountUtil.release(message);
            }

            @Override
            public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
                var unused = context.close();
            }
        });
        send(channel, head.get());
        waiting.forEach(bytes -> send(channel, bytes));
        waiting.clear();
    }

    private static void send(Channel channel, byte[] bytes) {
        if (channel.isWritable()) {
            var unused = channel.writeAndFlush(Unpooled.wrappedBuffer(bytes));
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        connector.cancel();
        if (post != null) {
            var unused = post.close();
        }
    }
}
