package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.view.SavedView;
import dev.camwall.media.base.Progress;
import dev.camwall.renderer.screen.SceneOutput;
import dev.camwall.renderer.screen.ScreenOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One controller for each screen of the configuration. Wall thread, unless noted. */
final class ScreenControllers {

    private static final Logger LOG = LoggerFactory.getLogger(ScreenControllers.class);
    private static final String TROUBLE = "new screen";

    private final SharedState shared;
    private final WallPorts ports;
    private final BiConsumer<Command, Sender> dispatcher;
    private final List<ScreenOptions> placed = new ArrayList<>();
    private final List<Runnable> watches = new ArrayList<>();
    private volatile List<ScreenController> all = List.of();
    private boolean opening;

    ScreenControllers(SharedState shared, WallPorts ports, BiConsumer<Command, Sender> dispatcher) {
        this.shared = shared;
        this.ports = ports;
        this.dispatcher = dispatcher;
    }

    /** Main thread, at the start. */
    void openAll(List<SavedView> saved) {
        for (int i = 0; i < shared.config.screens().size(); i++) {
            add(ports.windows().open(i + 1, optionsOf(i)), optionsOf(i));
            if (i < saved.size()) {
                all.get(i).view().recall(saved.get(i));
            }
        }
        ports.windows().keepAwake(shared.config.operator().kiosk());
    }

    /** Any thread. */
    List<ScreenController> all() {
        return all;
    }

    /** From 1. Throws a {@link Refusal} if there is none. Any thread. */
    ScreenController numbered(int number) {
        List<ScreenController> now = all;
        if (number < 1 || number > now.size()) {
            throw Refusal.unnumbered("screens", now.size());
        }
        return now.get(number - 1);
    }

    void configure() {
        shared.troubles.clear(TROUBLE);
        int wanted = shared.config.screens().size();
        while (all.size() > wanted) {
            removeLast();
        }
        for (int i = 0; i < all.size(); i++) {
            all.get(i).configure();
            ScreenOptions options = optionsOf(i);
            if (!options.equals(placed.set(i, options))) {
                all.get(i).screen().place(options.monitor(), options.fullscreen());
            }
        }
        ports.windows().keepAwake(shared.config.operator().kiosk());
        if (all.size() < wanted && !opening) {
            openNext();
        }
    }

    /** Only the main thread can make a window. The file may have changed again by the time it has. */
    private void openNext() {
        opening = true;
        int number = all.size() + 1;
        ScreenOptions options = optionsOf(number - 1);
        var unused = CompletableFuture.supplyAsync(() -> ports.windows().open(number, options), ports.windows())
                .whenCompleteAsync(
                        (screen, failure) -> shared.troubles.guard("opening a screen", () -> {
                            opening = false;
                            if (failure != null) {
                                LOG.error("Screen {} cannot be opened: {}", number, failure.getMessage());
                                shared.troubles.report(
                                        TROUBLE, "Screen " + number + " cannot be opened; the log has the cause");
                                return;
                            }
                            if (number == all.size() + 1
                                    && number <= shared.config.screens().size()) {
                                add(screen, options);
                            } else {
                                ports.windows().dismiss(number, screen);
                            }
                            configure();
                        }),
                        shared.wallThread);
    }

    private ScreenOptions optionsOf(int index) {
        return ports.windowOptions().of(shared.config.screens().get(index), shared.config.operator());
    }

    private void add(SceneOutput screen, ScreenOptions options) {
        int number = all.size() + 1;
        if (!screen.viewport().connected()) {
            LOG.warn("Screen {} waits for monitor {}, which is not plugged in", number, options.monitor());
        }
        ScreenController controller = new ScreenController(
                number,
                screen,
                shared,
                ports.windows(),
                command -> dispatcher.accept(command, shared.shifts.senderAt(number)));
        placed.add(options);
        watches.add(ports.threads().watch(Duty.DRAWING, Progress.ofCounter(screen::pulseShown)));
        all = Stream.concat(all.stream(), Stream.of(controller)).toList();
    }

    private void removeLast() {
        int number = all.size();
        ScreenController last = all.get(number - 1);
        all = List.copyOf(all.subList(0, number - 1));
        placed.remove(number - 1);
        watches.remove(number - 1).run();
        last.close();
        ports.windows().dismiss(number, last.screen());
    }
}
