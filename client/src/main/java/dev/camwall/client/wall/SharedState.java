package dev.camwall.client.wall;

import dev.camwall.client.alarm.Alarms;
import dev.camwall.client.alarm.Outages;
import dev.camwall.client.camera.Roster;
import dev.camwall.client.camera.RunningCamera;
import dev.camwall.client.camera.decode.Decoding;
import dev.camwall.client.camera.ptz.PtzControls;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.journal.Acts;
import dev.camwall.client.journal.CalendarClock;
import dev.camwall.client.journal.History;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.journal.Troubles;
import dev.camwall.client.replay.Archives;
import dev.camwall.client.replay.Player;
import dev.camwall.client.replay.evidence.Evidence;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.view.CameraPositions;
import dev.camwall.client.view.Floors;
import dev.camwall.client.view.PictureSettings;
import dev.camwall.config.model.WallConfig;
import dev.camwall.config.yaml.Names;
import java.time.Instant;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The state that all screens and all commands share. Wall thread. */
final class SharedState {

    final Decoding decoding;
    final CalendarClock calendar;
    final Troubles troubles;
    /** Runs what other threads have for the wall's. */
    final Executor wallThread;

    final Roster roster;
    final Archives archives;
    final PtzControls ptz;
    final History history;
    final Acts acts;
    final Shifts shifts;
    final HandOvers handOvers;
    final Alarms alarms;
    final Outages outages;
    final AttentionLogs attention;
    final Evidence evidence;
    final Journal journal;
    final WallPorts.PasswordCheck passwords;
    final WallPorts.@Nullable FileEditor file;
    final EvidenceRows evidenceRows;
    final ClipExport clipExport = new ClipExport(this);
    final Exports exports = new Exports(this);
    final Floors floors = new Floors();
    /** The chime is wanted, and has no device. */
    boolean chimeIsSilent;

    WallConfig config;
    final WallLanguage language;
    Words words;
    /** Any thread may read it, and the next. */
    volatile PictureSettings pictures = PictureSettings.NONE;

    volatile boolean hasHadMasks;

    CameraPositions positions = CameraPositions.NONE;

    SharedState(WallConfig config, SavedState saved, Instant savedAt, WallPorts ports, Executor wallThread) {
        this.config = config;
        this.wallThread = wallThread;
        decoding = ports.surroundings().decoding();
        calendar = new CalendarClock(ports.clock(), ports.calendar());
        troubles = ports.threads().troubles();
        language = new WallLanguage(troubles);
        words = language.choose(config.operator().language());
        roster = new Roster((camera, predecessor) -> new RunningCamera(
                camera, url -> ports.cameras().lasting(camera, url), ports.surroundings(), predecessor));
        archives = new Archives(
                ports.cameras()::archive,
                new Player.Surroundings(decoding, ports.surroundings().ringMemory(), calendar));
        ptz = new PtzControls(ports.cameras()::steering, ports.clock(), this::onSteered);
        journal = ports.journal();
        passwords = ports.passwords();
        file = ports.file();
        history = new History(journal, saved.openRows(), saved.lastId(), savedAt);
        acts = new Acts(history, calendar);
        shifts = new Shifts(history, calendar, config.users(), savedAt);
        handOvers = new HandOvers(history, shifts, calendar);
        evidenceRows = new EvidenceRows(history, calendar);
        alarms = new Alarms(config.alarms(), saved.alarms(), saved.missed(), savedAt, history, calendar);
        outages = new Outages(history, alarms, calendar);
        attention = new AttentionLogs(this, saved);
        evidence = new Evidence(calendar);
    }

    void chooseWords() {
        words = language.choose(config.operator().language());
    }

    private void onSteered(String camera) {
        attention.onSteered(roster.camera(camera));
    }

    /** By its name in any spelling. Throws a {@link Refusal} if there is none. */
    RunningCamera camera(String name) {
        return roster.find(Names.tidy(name)).orElseThrow(() -> Refusal.unknown("camera"));
    }
}
