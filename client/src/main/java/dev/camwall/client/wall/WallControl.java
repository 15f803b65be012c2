package dev.camwall.client.wall;

import dev.camwall.client.command.Command;
import dev.camwall.client.command.Outcome;
import dev.camwall.client.command.Sender;
import dev.camwall.client.journal.Journal;
import dev.camwall.client.replay.evidence.TimedMask;
import dev.camwall.config.model.Language;
import dev.camwall.media.archive.Archive;
import dev.camwall.media.picture.Still;
import dev.camwall.media.presentation.Mask;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A running wall, as other programs see and steer it. Any thread; nothing blocks. */
public interface WallControl {
    /** The latest, as it holds now. */
    WallSnapshot snapshot();

    /** When the future completes, the snapshot shows the change. It may fail with a {@link Refusal}. */
    CompletableFuture<Outcome> send(Command command, Sender sender);

    boolean isRunning();

    Journal journal();

    /** Its ring and its recorder, by its name as the snapshot has it. Throws a {@link Refusal} if there is none. */
    Archive archive(String camera);

    /** Those that the camera has and has had. Empty if it has left a wall that has had masks, as they may have been its. */
    Optional<List<TimedMask>> masks(String camera);

    /** What is wrong with the wall itself. */
    List<String> troubles();

    /** The one that the file names, if it does. */
    Optional<Language> language();

    /** Screens count from 1. The caller closes the picture, like the next. */
    CompletableFuture<Still> screenPicture(int screen);

    /** A fresh one at full size, also of a camera on no screen. */
    CompletableFuture<Still> cameraPicture(String camera);

    /** The next small one. The caller closes it, and asks for no equal one meanwhile. */
    CompletableFuture<LivePicture> livePicture(LivePicture.Wanted wanted);

    /** Those that hold for the camera because other entries of its source have them, by those entries' names. */
    Map<String, List<Mask>> borrowedMasks(String camera);
}
