package dev.camwall.client.wall;

import dev.camwall.client.health.Duty;
import dev.camwall.client.health.Progress;
import dev.camwall.client.station.Station;
import dev.camwall.client.station.WallServices;
import dev.camwall.client.view.Command;
import dev.camwall.client.view.View;
import dev.camwall.config.model.WallConfig;
import dev.camwall.renderer.screen.Screen;
import dev.camwall.renderer.screen.ScreenOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One station for each screen of the configuration. Wall thread, unless noted. */
final class Stations {
    private static final Logger LOG = LoggerFactory.getLogger(Stations.class);
    private static final String TROUBLE = "new screen";

    private final Fittings fittings;
    private final WallServices services;
    private final List<ScreenOptions> placed = new ArrayList<>();
    private final List<Runnable> watches = new ArrayList<>();
    private volatile List<Station> all = List.of();
    private WallConfig config;
    private boolean opening;

    /** Main thread. */
    Stations(WallConfig config, Fittings fittings, WallServices services) {
        this.config = config;
        this.fittings = fittings;
        this.services = services;
        while (all.size() < config.screens().size()) {
            ScreenOptions options = optionsOf(all.size());
            add(all.isEmpty() ? fittings.first() : open(options, all.size() + 1), options);
        }
        fittings.screens().keepAwake(config.desk().kiosk());
    }

    /** Any thread. */
    List<Station> all() {
        return all;
    }

    void configure(WallConfig next) {
        config = next;
        services.troubles().clear(TROUBLE);
        while (all.size() > config.screens().size()) {
            removeLast();
        }
        for (int i = 0; i < all.size(); i++) {
            all.get(i).configure(config, config.screens().get(i));
            ScreenOptions options = optionsOf(i);
            if (!options.equals(placed.set(i, options))) {
                all.get(i).screen().place(options.monitor(), options.fullscreen());
            }
        }
        fittings.screens().keepAwake(config.desk().kiosk());
        if (all.size() < config.screens().size() && !opening) {
            openNext();
        }
    }

    /** Only the main thread can make a window. The file may have changed again by the time it has. */
    private void openNext() {
        opening = true;
        int number = all.size() + 1;
        ScreenOptions options = optionsOf(number - 1);
        var unused = CompletableFuture.supplyAsync(() -> open(options, number), fittings.screens())
                .whenCompleteAsync(
                        (screen, failure) -> {
                            opening = false;
                            if (failure != null) {
                                LOG.error("Screen {} cannot be opened: {}", number, failure.getMessage());
                                services.troubles()
                                        .report(
                                                TROUBLE,
                                                "Screen " + number + " cannot be opened; the log has the cause");
                                return;
                            }
                            if (number == all.size() + 1
                                    && number <= config.screens().size()) {
                                add(screen, options);
                            } else {
                                dismiss(screen, number);
                            }
                            configure(config);
                        },
                        services.wallThread());
    }

    private ScreenOptions optionsOf(int index) {
        return fittings.windows().of(config.screens().get(index), config.desk());
    }

    /** Main thread. */
    private Screen open(ScreenOptions options, int number) {
        return fittings.screens().open(options, fittings.listeners().apply(number));
    }

    private void add(Screen screen, ScreenOptions options) {
        if (!screen.viewport().connected()) {
            LOG.warn("Screen {} waits for monitor {}, which is not plugged in", all.size() + 1, options.monitor());
        }
        Station station = new Station(screen, config, config.screens().get(all.size()), services, this::callUp);
        placed.add(options);
        watches.add(fittings.health().threads().watch(Duty.DRAWING, Progress.ofCounter(screen::pulseShown)));
        all = Stream.concat(all.stream(), Stream.of(station)).toList();
        fittings.metrics().watch(all.size(), screen);
    }

    /** In the first hotspot of any screen. False if there is none. */
    private boolean callUp(Command.CallUp call) {
        Optional<View> withHotspot =
                all.stream().map(Station::view).filter(View::hasHotspot).findFirst();
        withHotspot.ifPresent(view -> view.apply(call));
        return withHotspot.isPresent();
    }

    private void removeLast() {
        int number = all.size();
        Station last = all.get(number - 1);
        all = List.copyOf(all.subList(0, number - 1));
        placed.remove(number - 1);
        watches.remove(number - 1).run();
        last.close();
        dismiss(last.screen(), number);
    }

    private void dismiss(Screen screen, int number) {
        fittings.screens().dismiss(screen);
        fittings.metrics().forgetScreen(number);
    }
}
