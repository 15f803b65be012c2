package dev.camwall.client.ui.status;

import dev.camwall.client.command.Command;
import dev.camwall.client.ui.kit.Notices;
import dev.camwall.client.ui.kit.ScreenState;
import dev.camwall.client.ui.kit.TextField;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The hand-over notes that have been typed at one screen and not sent. None goes out under another guard's name, so each
 * waits for its writer to sign in again. Wall thread.
 */
final class NoteDrafts {
    private final Notices notices;
    private final Map<String, String> ofAbsentGuards = new HashMap<>();
    private final TextField own = new TextField(Command.HandOver.MOST_CHARACTERS);
    /** Empty while nobody is signed in. */
    private String writer = "";

    NoteDrafts(Notices notices) {
        this.notices = notices;
    }

    /** That of whoever is on duty. */
    TextField own() {
        return own;
    }

    boolean isUnsent() {
        return !own.text().isBlank();
    }

    /** Call in each round. What was typed with nobody signed in becomes the note of whoever does. */
    void follow(ScreenState state) {
        String name = Optional.ofNullable(state.shift().guard())
                .map(guard -> guard.name())
                .orElse("");
        if (name.equals(writer)) {
            return;
        }
        if (!writer.isEmpty() && isUnsent()) {
            ofAbsentGuards.put(writer, own.text());
            own.set("");
            notices.warn(state.words().get("desk.handover.unsent", "name", writer));
        }
        writer = name;
        if (!isUnsent()) {
            Optional.ofNullable(ofAbsentGuards.remove(name)).ifPresent(own::set);
        }
    }
}
