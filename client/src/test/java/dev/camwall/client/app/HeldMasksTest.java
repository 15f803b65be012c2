package dev.camwall.client.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.Walls;
import dev.camwall.config.model.SourceGroup;
import dev.camwall.config.model.WallConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeldMasksTest {
    private static final WallConfig WHOLE = Walls.load("""
            cameras:
              - {name: Crop, url: 'rtsp://cam/live'}
              - {name: Yard, url: 'rtsp://cam/live', masks: [[[0, 0], [1, 0], [1, 1]]]}
            """);

    private final HeldMasks held = HeldMasks.NONE.plus(WHOLE);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name: Yard, url: 'rtsp://cam/live'                                    | 1
            name: Crop, url: 'rtsp://cam/live'                                    | 1
            name: New, url: 'rtsp://cam:554/live'                                 | 1
            name: Yard, url: 'rtsp://cam/'                                        | 1
            name: Yard, url: 'rtsp://cam/live', masks: [[[0, 0], [0, 1], [1, 1]]] | 2
            name: Dock, url: 'rtsp://dock/live'                                   | 0
            name: Yard, url: 'rtsp://dock/live'                                   | 0
            """)
    void over_whatIsLeftOfTheFile_keepsTheMask(String camera, int masks) {
        WallConfig between = held.over(Walls.load("cameras: [{name: Hall, url: 'rtsp://hall/'}]"));

        WallConfig next = held.plus(between).over(Walls.load("cameras: [{" + camera + "}]"));

        assertThat(next.cameras().get(0).picture().masks()).hasSize(masks);
    }

    @Test
    void over_aRecorder_holdsTheMaskForWhatMayBeItsChannelAndNoOther() {
        String two = "{name: Two, url: 'onvif://nvr?channel=2'";
        String others = "{name: View, url: 'onvif://nvr?profile=p'}, {name: Three, url: 'onvif://nvr?channel=3'}";
        HeldMasks ofTwo = HeldMasks.NONE.plus(Walls.load("cameras: [" + two + ", masks: [[[0, 0], [1, 0], [1, 1]]]}]"));

        assertThat(SourceGroup.allOf(ofTwo.over(Walls.load("cameras: [" + two + "}, " + others + "]"))
                        .cameras()))
                .extracting(group -> group.masks().size())
                .containsExactly(1, 1, 0);
        assertThat(ofTwo.over(Walls.load("cameras: [" + others + "]"))
                        .cameras()
                        .get(0)
                        .picture()
                        .masks())
                .hasSize(1);
    }

    @Test
    void over_theSameFile_changesNothing() {
        assertThat(held.over(WHOLE)).isEqualTo(WHOLE);
    }
}
