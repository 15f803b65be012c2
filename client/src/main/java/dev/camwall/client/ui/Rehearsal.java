package dev.camwall.client.ui;

import dev.camwall.client.ui.kit.Actions;
import dev.camwall.client.ui.kit.AlarmAnswers;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.Sketch;
import dev.camwall.client.ui.kit.Tab;
import dev.camwall.client.ui.timeline.PastSources;
import dev.camwall.renderer.geometry.Rect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.scene.Panel;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Works the side panel and the status line once, on controls that reach no wall and no screen. Java then has their
 * classes, lambdas and locale data ready, which would otherwise hold up the wall's thread at the first opening.
 */
public final class Rehearsal {
    private static final Logger LOG = LoggerFactory.getLogger(Rehearsal.class);
    private static final long HISTORY_PATIENCE_SECONDS = 2;

    private final BlockingQueue<Runnable> answers = new LinkedBlockingQueue<>();
    private final Controls controls;
    /** Hashed and compared as a screen's are, since a record's methods are linked at their first call. */
    private final Set<Panel> drawn = new HashSet<>();

    private ScreenState state;

    /** It takes over the notices, which must be no screen's. Of the past, it only searches the journal. */
    public Rehearsal(ScreenState closed, Notices notices, PastSources past) {
        state = closed;
        controls = new Controls(
                new Actions(command -> {}, () -> state, notices, new AlarmAnswers()),
                new PastSources(past.archives(), past.journal(), () -> 0, answers::add),
                used -> {});
    }

    /** On a thread that ends with it. */
    public void start() {
        Thread thread = new Thread(
                () -> {
                    try {
                        var unused = run();
                    } catch (InterruptedException | RuntimeException failure) {
                        LOG.warn("The side panel could not be prepared, so its first opening may be slow", failure);
                    }
                },
                "camwall-rehearsal");
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns all that it has drawn. */
    public Set<Panel> run() throws InterruptedException {
        for (Tab.Id tab : Tab.Id.values()) {
            controls.panel().open(tab, "");
            state = stateIn(controls.room(state.viewport()));
            draw();
            Runnable rows = tab == Tab.Id.HISTORY ? answers.poll(HISTORY_PATIENCE_SECONDS, TimeUnit.SECONDS) : null;
            if (rows != null) {
                rows.run();
            }
            Rect side = new Rect(0, 0, state.room().x(), state.screen().height());
            draw().scroll(side.width() / 2, side.height() / 2, -1);
            for (Input input :
                    List.of(new Input.Committed('a'), new Input.Pressed(Input.Key.BACKSPACE, false, false, false))) {
                controls.panel().take(input, state);
                draw();
            }
        }
        controls.panel().close();
        return drawn;
    }

    private Sketch draw() {
        Sketch sketch = new Sketch();
        controls.panel().draw(state, true, sketch);
        controls.statusLine().draw(state, true, sketch);
        drawn.addAll(sketch.panels());
        return sketch;
    }

    private ScreenState stateIn(Rect room) {
        return new ScreenState(
                state.number(),
                state.viewport(),
                state.foot(),
                room,
                state.tiles(),
                state.view(),
                state.past(),
                state.readouts(),
                state.cameras(),
                state.groups(),
                state.alarms(),
                state.chimeIsSilent(),
                state.pictures(),
                state.ptz(),
                state.positions(),
                state.exports(),
                state.troubles(),
                state.shift(),
                state.save(),
                state.words(),
                state.now(),
                state.kiosk(),
                state.nowNanos());
    }
}
