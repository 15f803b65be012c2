package dev.camwall.client.api.http;

import dev.camwall.config.model.ListenAddress;
import io.netty.handler.ssl.SslContext;
import org.jspecify.annotations.Nullable;

/**
 * Where and how the server listens.
 *
 * @param tls null for plain HTTP
 * @param plainOnLoopback whether, beside TLS, the same port serves plain HTTP to this computer
 */
public record Endpoint(ListenAddress address, @Nullable SslContext tls, boolean plainOnLoopback) {
    public static Endpoint plain(ListenAddress address) {
        return new Endpoint(address, null, false);
    }
}
