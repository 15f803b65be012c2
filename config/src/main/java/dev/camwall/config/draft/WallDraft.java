package dev.camwall.config.draft;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A whole file. Its empty parts are not printed.
 *
 * @param heading a comment of any number of lines
 */
public record WallDraft(
        String heading,
        Keys defaults,
        List<CameraDraft> cameras,
        List<LayoutDraft> layouts,
        @Nullable TourDraft tour,
        List<ScreenDraft> screens) {
    private static final String USERNAME = "username";
    private static final String PASSWORD = "password";

    public WallDraft {
        cameras = List.copyOf(cameras);
        layouts = List.copyOf(layouts);
        screens = List.copyOf(screens);
    }

    public static WallDraft of(String heading, List<CameraDraft> cameras) {
        return new WallDraft(heading, Keys.NONE, cameras, List.of(), null, List.of());
    }

    /** Moves the login to {@code defaults} if there are several cameras, and all have that same one among their keys. */
    public WallDraft sharingLogin() {
        var logins = cameras.stream().map(camera -> loginOf(camera.keys())).collect(Collectors.toSet());
        if (cameras.size() < 2 || logins.size() > 1) {
            return this;
        }
        List<CameraDraft> bare = cameras.stream()
                .map(camera -> camera.withKeys(camera.keys().without(USERNAME).without(PASSWORD)))
                .toList();
        return new WallDraft(heading, defaults.plus(logins.iterator().next()), bare, layouts, tour, screens);
    }

    private static Keys loginOf(Keys keys) {
        return Keys.NONE
                .with(USERNAME, keys.get(USERNAME).orElse(null))
                .with(PASSWORD, keys.get(PASSWORD).orElse(null));
    }
}
