package dev.camwall.client.api.http;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.socket.SocketChannel;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Bounds what all connections hold together. The server's loop calls. */
final class Clients {
    static final int MAX_CONNECTIONS = 256;
    /** So that one machine cannot keep Prometheus out. */
    static final int MAX_FROM_ONE_ADDRESS = 128;

    private static final long MAX_BYTES_ON_THEIR_WAY = 48 << 20;

    private final Map<InetAddress, Integer> connections = new HashMap<>();
    /** The oldest first. */
    private final Map<Channel, byte[]> sending = new LinkedHashMap<>();

    private final Set<Channel> open = new HashSet<>();

    boolean admit(SocketChannel client) {
        InetAddress address = client.remoteAddress().getAddress();
        if (open.size() >= MAX_CONNECTIONS || connections.getOrDefault(address, 0) >= MAX_FROM_ONE_ADDRESS) {
            return false;
        }
        open.add(client);
        connections.merge(address, 1, Integer::sum);
        client.closeFuture().addListener(closed -> {
            open.remove(client);
            connections.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
        });
        return true;
    }

    void tellAll(Exchange.Change change) {
        List.copyOf(open).forEach(client -> client.pipeline().fireUserEventTriggered(change));
    }

    /** The slowest readers are cut off to make room. A body that several share counts once. */
    void onSending(Channel client, byte[] body, ChannelFuture sent) {
        sending.put(client, body);
        sent.addListener(done -> sending.remove(client));
        while (sending.size() > 1
                && sending.values().stream()
                                .distinct()
                                .mapToLong(each -> each.length)
                                .sum()
                        > MAX_BYTES_ON_THEIR_WAY) {
            Channel slowest = sending.keySet().iterator().next();
            sending.remove(slowest);
            var unused = slowest.close();
        }
    }
}
