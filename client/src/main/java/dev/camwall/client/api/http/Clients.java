package dev.camwall.client.api.http;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.socket.SocketChannel;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Bounds what all connections hold together. The server's loop calls. */
final class Clients {
    static final int MAX_CONNECTIONS = 256;
    /** So that one machine cannot keep Prometheus out. */
    static final int MAX_FROM_ONE_ADDRESS = 128;

    private static final long MAX_BYTES_ON_THEIR_WAY = 48 << 20;

    private final Map<InetAddress, Integer> connections = new HashMap<>();
    /** The oldest first. */
    private final Map<Channel, byte[]> sending = new LinkedHashMap<>();

    private int total;

    boolean admit(SocketChannel client) {
        InetAddress address = client.remoteAddress().getAddress();
        if (total >= MAX_CONNECTIONS || connections.getOrDefault(address, 0) >= MAX_FROM_ONE_ADDRESS) {
            return false;
        }
        total++;
        connections.merge(address, 1, Integer::sum);
        client.closeFuture().addListener(closed -> {
            total--;
            connections.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
        });
        return true;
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
