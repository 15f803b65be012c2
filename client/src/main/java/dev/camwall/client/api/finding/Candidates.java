package dev.camwall.client.api.finding;

import dev.camwall.config.draft.CameraDraft;
import dev.camwall.config.model.CameraConfig;
import dev.camwall.config.model.PictureSource;
import dev.camwall.media.base.NanoClock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the cameras that have been found, and says what the page may know of them. Any thread. */
final class Candidates {
    /**
     * @param address with no secret
     * @param savedAs the wall's camera that shows the same
     */
    record Listed(
            String id,
            String name,
            String address,
            @Nullable Object group,
            @Nullable String savedAs) {}

    record Found(List<Listed> candidates, List<String> notes) {}

    private final Remembered<Candidate> kept;
    private final Supplier<List<CameraConfig>> running;

    Candidates(Supplier<List<CameraConfig>> running, NanoClock clock) {
        this.running = running;
        kept = new Remembered<>(clock, "the wall has forgotten this camera; find it again");
    }

    Found add(List<CameraDraft> drafts, List<String> earlierNotes) {
        Map<PictureSource, String> shownBy = new HashMap<>();
        running.get()
                .forEach(saved -> PictureSource.allOf(saved).forEach(each -> shownBy.putIfAbsent(each, saved.name())));
        List<String> notes = new ArrayList<>(earlierNotes);
        List<Listed> listed = new ArrayList<>();
        for (CameraDraft draft : drafts) {
            Candidate.of(draft, notes::add).ifPresent(found -> {
                String id = UUID.randomUUID().toString();
                kept.put(id, found);
                listed.add(new Listed(
                        id,
                        found.name(),
                        found.url().toString(),
                        found.keys().get("group"),
                        shownBy.get(PictureSource.of(found.url()))));
            });
        }
        return new Found(listed, notes);
    }

    Candidate get(String id) {
        return kept.get(id);
    }

    void replace(String id, Candidate changed) {
        kept.put(id, changed);
    }
}
