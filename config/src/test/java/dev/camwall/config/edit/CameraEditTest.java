package dev.camwall.config.edit;

import static dev.camwall.config.edit.Edits.added;
import static dev.camwall.config.edit.Edits.camera;
import static dev.camwall.config.edit.Edits.changed;
import static dev.camwall.config.edit.Edits.config;
import static dev.camwall.config.edit.Edits.file;
import static dev.camwall.config.edit.Edits.keys;
import static dev.camwall.config.edit.Edits.names;
import static dev.camwall.config.edit.Edits.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.camwall.config.model.CameraConfig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CameraEditTest {
    private static final String SITE = """
            # The site
            cameras:
              - name: Gate   # by the road
                url: rtsp://gate.example/live
              - {name: Dock, url: "rtsp://dock.example/live"}
              - name: Yard
                url: rtsp://yard.example/live
            layouts:
              - name: Day
                grid: 2x2
                tiles: [Gate, {camera: Gate}, {cycle: [Gate, Dock], every: 5s}, {cycle: [Gate, Dock, Yard]}]
            map:
              floors:
                - name: Ground
                  file: plans/ground.png
                  width: 40
                  cameras:
                    - {camera: Gate, at: [1, 2]}
                    - {camera: Dock, at: [3, 4]}
            mqtt:
              url: mqtt://broker.example
              rules:
                - {topic: door, camera: Gate}
                - {topic: any, camera: "{camera}"}
            """;

    private static final String RECORDER = """
            cameras:
              - name: Lane {n}   # the recorder
                url: rtsp://admin:${PASS}@nvr.example/ch{n}
                channels: 1-5
            """;

    @Test
    void rename_ofACameraInUse_changesItsNameEverywhereAndNothingElse() {
        WallEdit.Edited edited =
                file(SITE).edit().changeCameras(keys("{Gate: {name: Porch}}")).finish();

        assertThat(edited.file().text()).isEqualTo(SITE.replace("Gate", "Porch"));
        assertThat(edited.change()).isEqualTo("Renamed camera Gate to Porch");
    }

    @Test
    void rename_twoToEachOther_swapsTheirReferences() {
        WallFile swapped = changed(file(SITE), "{Gate: {name: Dock}, Dock: {name: Gate}}");

        assertThat(swapped.settings())
                .isEqualTo(
                        file(SITE.replace("Gate", "@").replace("Dock", "Gate").replace("@", "Dock"))
                                .settings());
    }

    @Test
    void remove_ofACameraInUse_emptiesItsTilesAndDropsItsMarkerAndRule() {
        Map<String, Object> settings = changed(file(SITE), "{Gate: null}").settings();

        assertThat(settings).containsAllEntriesOf(keys("""
                        layouts: [{name: Day, grid: 2x2,
                          tiles: [{role: empty}, {role: empty}, {camera: Dock}, {cycle: [Dock, Yard]}]}]
                        map: {floors: [{name: Ground, plan: ground.png, width: 40, cameras: [{camera: Dock, at: [3, 4]}]}]}
                        mqtt: {url: "mqtt://broker.example", rules: [{topic: any, camera: "{camera}"}]}
                        """));
    }

    @Test
    void remove_ofAll_leavesAWallThatLoads() {
        assertThat(names(changed(file(SITE), "{Gate: null, Dock: null, Yard: null}")))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# Nothing yet\n"})
    void add_toAnUnwrittenFile_beginsIt(String text) {
        WallFile begun = added(file(text), "{name: Gate, url: 'rtsp://gate.example/live'}");

        assertThat(begun.text()).startsWith(text).contains("version: 1");
        assertThat(names(begun)).containsExactly("Gate");
    }

    @Test
    void add_withChannels_isOneEntry() {
        WallFile wall = added(file(""), "{name: Lane, url: 'rtsp://u:p@nvr.example/{n}', channels: 1-3}");

        assertThat(names(wall)).containsExactly("Lane 1", "Lane 2", "Lane 3");
        assertThat(wall.text()).containsOnlyOnce("nvr.example");
    }

    @Test
    void change_ofOneChannel_splitsTheEntryAroundIt() {
        WallFile before = file(RECORDER);
        WallFile after = changed(before, "{Lane 3: {name: Till, rotate: 90}}");

        assertThat(names(after)).containsExactly("Lane 1", "Lane 2", "Till", "Lane 4", "Lane 5");
        assertThat(after.text().replace("'", ""))
                .startsWith(RECORDER.replace("1-5", "1-2"))
                .contains("4-5")
                .doesNotContain("hush");
        assertThat(camera(after, "Till").url())
                .isEqualTo(camera(before, "Lane 3").url());
        assertThat(camera(after, "Till").login())
                .isEqualTo(camera(before, "Lane 3").login());
        assertThat(camera(after, "Lane 5")).isEqualTo(camera(before, "Lane 5"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void change_ofOneOfTwoChannels_leavesTheEntryToTheOther(int channel) {
        String entry =
                "  - name: Lane {n}  # Tills\n    url: \"rtsp://nvr.example/{n}\"\n    channels: 1-2  # More soon\n";
        WallFile after = changed(file("cameras:\n" + entry), "{Lane " + channel + ": {rotate: 90}}");

        assertThat(names(after)).containsExactly("Lane 1", "Lane 2");
        assertThat(after.text()).contains(entry.replace("1-2", String.valueOf(3 - channel)));
    }

    @Test
    void change_writesKeysAndTimesWithoutQuotes() {
        String patch = "{Gate: {crop: {x: 0, y: 0, width: 1, height: 0.5}, stale_after: 1m}}";

        assertThat(changed(file(SITE), patch).text()).contains(" y: 0\n", " stale_after: 1m\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'.'", "'..'"})
    void name_thatNoBrowserCanPutInAPath_isRefused(String name) {
        assertThat(refusal(() -> changed(file(SITE), "{Gate: {name: " + name + "}}")))
                .contains("dots");
        assertThat(refusal(() -> added(file(""), "{url: 'rtsp://a.example/', name: " + name + "}")))
                .contains("dots");
    }

    @Test
    void change_toAnInfiniteNumber_isRefused() {
        WallFile turned = changed(file(SITE), "{Gate: {rotate: 90}}");

        assertThat(refusal(() -> changed(turned, "{Gate: {rotate: .inf}}"))).contains("larger than any setting");
    }

    @Test
    void change_ofAllChannelsAlike_keepsTheEntry() {
        Map<String, Object> patches = new HashMap<>();
        names(file(RECORDER)).forEach(name -> patches.put(name, Map.of("group", "Lanes")));

        assertThat(file(RECORDER).edit().changeCameras(patches).finish().file().text())
                .isEqualTo(RECORDER + "    group: Lanes\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"password: fresh", "archive: {kind: dahua}", "archive: false", "onvif: {password: own}"})
    void change_ofALoginOrARecorderForAllChannels_keepsTheEntry(String patch) {
        WallFile wall = file(RECORDER.replace("/ch{n}", "/cam/realmonitor?channel={n}&subtype=0")
                + "    onvif: onvif://nvr.example?channel={n}\n");
        Map<String, Object> patches = new HashMap<>();
        names(wall).forEach(name -> patches.put(name, keys(patch)));

        assertThat(wall.edit().changeCameras(patches).finish().file().text())
                .contains("channels: 1-5")
                .containsOnlyOnce("rtsp://");
    }

    @Test
    void change_ofAChannelThatIsSentBackWhole_touchesOnlyWhatDiffers() {
        WallFile wall = file(RECORDER);
        Map<String, Object> lane =
                Values.map(Values.list(wall.settings().get("cameras")).get(1));

        assertThat(wall.edit()
                        .changeCameras(Map.of("Lane 2", lane))
                        .finish()
                        .file()
                        .text())
                .isEqualTo(RECORDER);
        lane.put("rotate", 90);
        assertThat(wall.edit().changeCameras(Map.of("Lane 2", lane)).finish().change())
                .isEqualTo("Changed camera Lane 2 (rotate)");
    }

    @Test
    void change_ofOneChannelThatDeclinesTheUsualRecorder_staysDeclined() {
        WallFile wall = file("defaults: {archive: {kind: dahua, channel: '{n}'}}\n" + RECORDER);

        assertThat(camera(changed(wall, "{Lane 2: {archive: false}}"), "Lane 2").archive())
                .isNull();
        assertThat(camera(changed(wall, "{Lane 2: {rotate: 90}}"), "Lane 2").archive())
                .isEqualTo(camera(wall, "Lane 2").archive());
    }

    @Test
    void remove_ofOneChannel_changesOnlyTheNumbers() {
        assertThat(changed(file(RECORDER), "{Lane 2: null}").text().replace("'", ""))
                .isEqualTo(RECORDER.replace("1-5", "1,3-5"));
    }

    @Test
    void remove_ofTheFirstChannel_writesTheRangeWithoutQuotes() {
        assertThat(changed(file(RECORDER), "{Lane 1: null}").text()).isEqualTo(RECORDER.replace("1-5", "2-5"));
    }

    @Test
    void order_movesEntriesWithTheirComments() {
        WallFile ordered = file(SITE)
                .edit()
                .orderCameras(List.of("Yard", "Gate", "Dock"))
                .finish()
                .file();

        assertThat(names(ordered)).containsExactly("Yard", "Gate", "Dock");
        assertThat(ordered.text().lines())
                .containsExactlyInAnyOrderElementsOf(SITE.lines().toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gate,Dock", "Gate,Dock,Dock", "Gate,Dock,Yard,Shed"})
    void order_thatIsNotEachOnce_isRefused(String names) {
        assertThat(refusal(() -> file(SITE).edit().orderCameras(List.of(names.split(",")))))
                .isEqualTo("order: must name each of the 3 cameras once");
    }

    @Test
    void change_ofCamerasWithNoName_keepsTheNamesThatTheyHad() {
        WallFile wall = file("cameras: [{url: 'rtsp://a.example/1'}, {url: 'rtsp://a.example/2'}]");

        assertThat(names(changed(wall, "{a.example: null}"))).containsExactly("a.example (2)");
        assertThat(names(changed(wall, "{a.example: {url: 'rtsp://b.example/1'}}")))
                .containsExactly("a.example", "a.example (2)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cameras: [{name: Gate, url: 'rtsp://a.example/1', archive: ARCHIVE}]",
                "{defaults: {archive: ARCHIVE}, cameras: [{name: Gate, url: 'rtsp://a.example/1'}]}"
            })
    void rename_ofACameraThatARecorderKnowsByName_keepsItsRecordings(String text) {
        WallFile wall = file(text.replace("ARCHIVE", "{kind: frigate, url: 'http://nvr.example:5000'}"));

        assertThat(camera(changed(wall, "{Gate: {name: Porch}}"), "Porch").archive())
                .isEqualTo(camera(wall, "Gate").archive());
    }

    @Test
    void change_ofAnUnknownCamera_isRefused() {
        assertThatThrownBy(() -> changed(file(SITE), "{Shed: null}")).isInstanceOf(NoSuchItem.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{Gate: {rotate: 45}}|cameras > Gate > rotate: ",
                "{Dock: {rotate: 45}}|cameras > Dock > rotate: ",
                "{Dock: {activity: {sensitivity: 9}}}|cameras > Dock > activity > sensitivity: ",
                "{Gate: {url: 'ftp://x/y'}}|cameras > Gate > url: ftp:// is not supported",
                "{Gate: {url: null}}|cameras > Gate > url: this camera needs a 'url'",
                "{Dock: {url: null}}|cameras > Dock > url: this camera needs a 'url'",
                "{Gate: {name: ''}}|cameras > Gate > name: is empty",
                "{Yard: {name: Dock}}|cameras > Dock > name: duplicate name 'Dock'",
                "{Gate: {rotat: 90}}|cameras > Gate > rotat: unknown key; did you mean 'rotate'?",
                "{Gate: {rotate: 1e300}}|cameras > Gate > rotate: is larger",
                "{Gate: {masks: [{points: [[0, 0], [1, 1]]}]}}|cameras > Gate > masks > 0",
                "{Gate: {channels: 1-2}}|cameras > Gate > channels: ",
                "{Gate: {name: 'A {b}'}}|cameras > A {b} > name: cannot hold a {",
                "{Gate: 5}|cameras > Gate: expected"
            })
    void change_thatCheckRefuses_isToldAtItsKey(String patches, String start) {
        assertThat(refusal(() -> changed(file(SITE), patches)))
                .startsWith(start)
                .doesNotContain("line");
    }

    /** Whatever is done to some cameras, the others and all that was not asked for mean what they meant. */
    @Test
    @Tag("slow")
    void edits_atRandom_changeOnlyWhatWasAsked() {
        WallFile start = file("""
                x-usual: &usual {stale_after: 5s, username: guard, password: "${PASS}"}
                defaults:
                  archive: {kind: mediamtx, url: "http://store.example:9996"}
                cameras:
                  - {name: Lane, url: "rtsp://admin:p%40ss@nvr.example/{n}", sub_url: "rtsp://nvr.example/{n}s", channels: 08-11, archive: false}
                  - url: rtsp://${LOGIN}@box.example/{n}
                    channels: ${COUNT}
                    archive: {name: "box{n}"}
                  - {name: "Till {n}", url: "${WHOLE}", channels: [4, 5], archive: false}
                  - <<: *usual
                    url: rtsp://box.example/a
                  - {<<: *usual, url: "rtsp://box.example/b"}
                """);
        Random random = new Random(22);
        for (int round = 0; round < 10; round++) {
            WallFile wall = start;
            for (int step = 0; step < 6; step++) {
                wall = editAtRandom(wall, random, "Name " + step);
                assertThat(wall.text()).doesNotContain("hush");
            }
        }
    }

    private static WallFile editAtRandom(WallFile wall, Random random, String fresh) {
        List<String> wanted = new ArrayList<>(names(wall));
        String chosen = wanted.get(random.nextInt(wanted.size()));
        WallEdit edit = wall.edit();
        int kind = random.nextInt(4);
        switch (kind) {
            case 0 -> {
                edit.changeCameras(Collections.singletonMap(chosen, null));
                wanted.remove(chosen);
            }
            case 1 -> {
                edit.changeCameras(Map.of(chosen, Map.of("name", fresh)));
                wanted.set(wanted.indexOf(chosen), fresh);
            }
            case 2 -> edit.changeCameras(Map.of(chosen, Map.of("group", fresh)));
            default -> {
                Collections.swap(wanted, wanted.indexOf(chosen), random.nextInt(wanted.size()));
                edit.orderCameras(wanted);
            }
        }
        WallFile after = edit.finish().file();
        assertThat(names(after)).as(after.text()).isEqualTo(wanted);
        for (CameraConfig camera : config(after).cameras()) {
            CameraConfig old = camera(wall, camera.name().equals(fresh) ? chosen : camera.name());
            assertThat(camera.group()).isEqualTo(kind == 2 && old.name().equals(chosen) ? fresh : old.group());
            assertThat(meaning(camera)).as(after.text()).isEqualTo(meaning(old));
        }
        return after;
    }

    private static List<Object> meaning(CameraConfig camera) {
        return Arrays.asList(camera.url(), camera.subUrl(), camera.login(), camera.staleAfter(), camera.archive());
    }
}
