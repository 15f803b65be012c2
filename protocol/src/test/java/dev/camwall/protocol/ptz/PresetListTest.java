package dev.camwall.protocol.ptz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.control.PanTiltZoom.Preset;
import dev.camwall.protocol.soap.Xml;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PresetListTest {
    private static String preset(int token, String name, String pan) {
        return "<Preset token='" + token + "'>" + (name == null ? "" : "<Name>" + name + "</Name>")
                + (pan == null ? "" : "<PTZPosition><PanTilt x='" + pan + "' y='0'/></PTZPosition>") + "</Preset>";
    }

    /** A # in the name stands for the slot's number. */
    private static String slots(int count, String name, String pan) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(token -> preset(token, name == null ? null : name.replace("#", "" + token), pan))
                .collect(Collectors.joining());
    }

    private static List<String> names(String presets) {
        Xml reply = Xml.parse(ByteBuffer.wrap(("<r>" + presets + "</r>").getBytes(UTF_8)))
                .orElseThrow();
        return PresetList.read(reply).stream().map(Preset::name).toList();
    }

    @ParameterizedTest
    @CsvSource({"400,,", "3,,", "3, ' ', 0.0", "300, Preset #,", "64, Preset#, 0.000000", "64, '#', -1", "8, empty, -1"
    })
    void read_ofEmptySlots_leavesThePlaces(int count, String name, String pan) {
        assertThat(names(slots(count, name, pan) + preset(501, "Gate", null) + preset(502, "", "0.5")))
                .containsExactly("Gate", "502");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Remote reboot",
                "REBOOT",
                "Auto-flip",
                "Back to origin",
                "Call patrol 1",
                "Call pattern 4",
                "Day mode",
                "Day/Night Auto Mode",
                "Set manual limits",
                "Save manual limits",
                "Call OSD menu",
                "Stop a scan",
                "Start auto scan",
                "One-touch Patrol",
                "Restore factory defaults",
                "Wiper on",
                "远程重启"
            })
    void read_ofACommand_leavesItOut(String name) {
        assertThat(names(preset(1, "Gate", "0.1") + preset(94, name, "0.2"))).containsExactly("Gate");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Menu board", "Patrol 1", "Start line", "Night entrance", "Factory", "Preset 2", "2", "Ворота"})
    void read_ofAPlace_keepsIt(String name) {
        assertThat(names(preset(1, "Gate", null) + preset(2, name, null))).containsExactly("Gate", name);
    }

    @Test
    void read_whereNoSlotDiffersFromAnother_keepsOneForEachKey() {
        assertThat(names(slots(255, "Preset #", null))).hasSize(10).startsWith("Preset 1");
        assertThat(names(slots(3, null, null))).containsExactly("1", "2", "3");
        assertThat(names(slots(255, null, null))).isEmpty();
    }
}
