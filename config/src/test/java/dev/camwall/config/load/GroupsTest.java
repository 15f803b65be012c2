package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.CameraConfig;
import org.junit.jupiter.api.Test;

class GroupsTest extends WallFiles {
    @Test
    void load_groups_areTidiedAndInherited() throws Exception {
        assertThat(load("""
                defaults: {group: Depot}
                cameras:
                  - {url: "rtsp://a.example/{n}", channels: 1-2}
                  - {url: "rtsp://b.example/1", group: "/Ware house / Outside/"}
                  - {url: "rtsp://c.example/1", group: ''}
                  - {url: "rtsp://d.example/1", group: 01}
                """).cameras())
                .map(CameraConfig::group)
                .containsExactly("Depot", "Depot", "Ware house/Outside", null, "01");
    }

    @Test
    void load_groupPastALimitOrMisread_isRefusedAtItsLine() throws Exception {
        String key = CAMERA + "    group: ";
        assertThat(first(key + "a/".repeat(7) + "x".repeat(114)).group()).hasSize(128);
        assertThat(refusal(key + "a/".repeat(9))).startsWith("wall.yaml:3: group: has more than the limit of 8");
        assertThat(refusal(key + "x".repeat(129))).contains("limit of 128");
        assertThat(refusal(key + "\"a\\eb\"")).contains("control character");
        assertThat(refusal(key + "Floor #2")).contains("start of a comment");
        assertThat(refusal(key + "Floor {n}")).contains("cannot hold {n}");
        assertThat(refusal(key + "[A, B]")).contains("expected one value");
    }
}
