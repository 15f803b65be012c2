package dev.camwall.client.camera;

import dev.camwall.config.model.CameraConfig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One thing for each camera that has it, besides video. It goes on undisturbed through a reload, unless the way to the
 * camera's ONVIF service has changed. Any thread, so that an exit need not wait for a wall that is stuck.
 */
public final class Attachments<T> {
    private final Function<CameraConfig, Optional<T>> opener;
    private final Function<T, CompletableFuture<Void>> closer;
    private final List<CompletableFuture<Void>> closing = new ArrayList<>();
    private Map<String, List<?>> ways = Map.of();
    private volatile Map<String, T> byName = Map.of();
    private boolean closed;

    /** Neither function may block. */
    public Attachments(Function<CameraConfig, Optional<T>> opener, Function<T, CompletableFuture<Void>> closer) {
        this.opener = opener;
        this.closer = closer;
    }

    public synchronized void configure(List<CameraConfig> cameras) {
        if (closed) {
            return;
        }
        Map<String, List<?>> next = cameras.stream().collect(Collectors.toMap(CameraConfig::name, Attachments::wayTo));
        closing.removeIf(CompletableFuture::isDone);
        Map<String, T> kept = new LinkedHashMap<>();
        byName.forEach((name, attached) -> {
            if (Objects.equals(ways.get(name), next.get(name))) {
                kept.put(name, attached);
            } else {
                closing.add(closer.apply(attached));
            }
        });
        Map<String, T> open = new LinkedHashMap<>();
        for (CameraConfig camera : cameras) {
            Optional.ofNullable(kept.get(camera.name()))
                    .or(() -> opener.apply(camera))
                    .ifPresent(attached -> open.put(camera.name(), attached));
        }
        ways = next;
        byName = Collections.unmodifiableMap(open);
    }

    private static List<?> wayTo(CameraConfig camera) {
        return Arrays.asList(camera.onvif(), camera.link());
    }

    /** In the configuration's order. */
    public Map<String, T> byName() {
        return byName;
    }

    /** The future also waits for those that a reload has closed. */
    public synchronized CompletableFuture<Void> close() {
        configure(List.of());
        closed = true;
        return CompletableFuture.allOf(closing.toArray(CompletableFuture[]::new));
    }
}
