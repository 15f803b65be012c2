package dev.camwall.client.e2e.operator;

import static dev.camwall.client.e2e.rig.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.e2e.rig.Camwall;
import dev.camwall.client.e2e.rig.Desktop;
import dev.camwall.client.e2e.rig.Guard;
import dev.camwall.client.e2e.rig.Rig;
import dev.camwall.client.e2e.rig.WallFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Keys are pressed by X11's codes, which stand for places. */
@Tag("slow")
class KeyboardsIT {
    private static final int KEY_1 = 10;
    private static final String KEY_F = "41";

    @RegisterExtension
    final Rig rig = new Rig();

    private static WallFile tenLayouts(String second) {
        WallFile file = new WallFile()
                .camera("Yard", "pattern:bars")
                .camera(second, "pattern:bars")
                .with("layouts:");
        IntStream.rangeClosed(1, 10).forEach(n -> file.with("  - {name: L" + n + ", grid: 1x1, tiles: [Yard]}"));
        return file;
    }

    private static void awaitView(Guard guard, String field, String value) {
        eventually(() ->
                assertThat(guard.wall().json("/api/view").get(field).asText()).isEqualTo(value));
    }

    @Test
    void keys_onOtherLayouts_chooseLayoutsAndSearch() throws IOException {
        Guard guard = Guard.at(rig, tenLayouts("7"));
        // The server takes the layout of whichever keyboard was used last, and xdotool's is a new one.
        guard.press("Shift_L");

        for (String layout : List.of("cz", "th", "fr", "ru", "de")) {
            guard.desktop().run("setxkbmap", layout);
            for (int number : new int[] {2, 1, 3, 6, 10}) {
                guard.press(String.valueOf(KEY_1 + number - 1));
                awaitView(guard, "layout", "L" + number);
            }
            // German has its slash on Shift and 7.
            guard.press(layout.equals("de") ? "50+16" : KEY_F, "KP_7", "Return");
            awaitView(guard, "camera", "7");
            guard.press("Escape");
            awaitView(guard, "layout", "L10");
        }
    }

    @Test
    void inputMethod_switchedOn_writesInASearchAndLeavesShortcutsAlone() throws Exception {
        Desktop desktop = Desktop.withOpenbox(rig);
        Map<String, String> environment = new HashMap<>(desktop.environment());
        // The server serves only a Korean locale, and any of UTF-8 will do under that name.
        Files.createSymbolicLink(rig.file("ko_KR.UTF-8"), Path.of("/usr/lib/locale/C.utf8"));
        environment.putAll(Map.of(
                "XMODIFIERS",
                "@im=uim",
                "LC_ALL",
                "ko_KR.UTF-8",
                "LOCPATH",
                rig.file("").toString()));
        Map<String, String> ofServer = new HashMap<>(environment);
        // It starts in Korean, where R and K give one syllable.
        Files.writeString(
                rig.file("uim.scm"),
                "(define uim-xim-use-xft-font? #t) (require-module \"byeoru\") (define default-widget_byeoru_input_mode 'action_byeoru_hangulchar)\n");
        ofServer.put("LIBUIM_USER_SCM_FILE", rig.file("uim.scm").toString());
        ofServer.put("XDG_RUNTIME_DIR", rig.file("").toString());
        rig.start(ofServer, List.of("uim-xim", "--engine=byeoru"));
        eventually(
                () -> assertThat(desktop.run("xprop", "-root", "XIM_SERVERS")).contains("uim"));
        Camwall wall = Camwall.run(rig, environment, tenLayouts("가"), "--size", "960x540");
        eventually(() -> desktop.run("xdotool", "windowactivate", "--sync", desktop.wallWindowId()));
        Guard guard = new Guard(desktop, wall, desktop.wallWindowId());

        for (int round = 2; round <= 3; round++) {
            guard.press(String.valueOf(KEY_1 + round - 1));
            awaitView(guard, "layout", "L" + round);
            // The input method joins in a moment after the search has opened, and no event tells when.
            eventually(() -> {
                guard.press("Escape", "Escape", "f");
                Thread.sleep(500);
                guard.press("r", "k", "Return");
                Thread.sleep(300);
                guard.press("Return");
                Thread.sleep(300);
                assertThat(wall.json("/api/view").get("camera").asText()).isEqualTo("가");
            });
        }
    }
}
