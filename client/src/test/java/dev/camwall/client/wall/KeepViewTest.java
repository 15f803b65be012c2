package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.client.api.access.Passwords;
import dev.camwall.client.api.setup.ConfigEditor;
import dev.camwall.client.api.setup.WallFileStore;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.EffectSettings;
import dev.camwall.client.command.Refusal;
import dev.camwall.client.command.Sender;
import dev.camwall.client.command.TileId;
import dev.camwall.client.journal.Event;
import dev.camwall.client.ui.kit.Words;
import dev.camwall.client.view.BuiltInEffects;
import dev.camwall.config.load.ConfigException;
import dev.camwall.config.load.ConfigLoader;
import dev.camwall.config.model.Fisheye;
import dev.camwall.config.model.Layout;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.SiteMap;
import dev.camwall.config.model.WallConfig;
import dev.camwall.media.presentation.DewarpKind;
import dev.camwall.media.presentation.EffectParameter;
import dev.camwall.media.presentation.ViewAngle;
import dev.camwall.renderer.effect.TunedEffect;
import dev.camwall.renderer.input.Input;
import dev.camwall.renderer.map.Marker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Arranging at the wall and saving that, through the real editor into a real file. */
@Tag("slow")
class KeepViewTest {
    private static final String CAMERAS = """
            cameras:
              - {name: Yard, url: "rtsp://yard.example/"}  # by the gate
              - {name: Dock, url: "rtsp://dock.example/"}
              - {name: Hall, url: "rtsp://hall.example/", fisheye: {mount: ceiling}}
            """;
    private static final String DAY = CAMERAS + """
            layouts:
              # For the day shift.
              - {name: Day, grid: 2x2, tiles: ["${FIRST:-Yard}", Dock, Hall]}
              - {name: Night, grid: 1+5, tiles: [{role: hotspot}, {cycle: [Dock, Yard], every: 1500ms}, {role: alarm}, Yard]}
            """;
    private static final String MAP = CAMERAS + """
            map:
              floors:
                - {name: Ground, file: ground.ply, cameras: [{camera: Yard, at: [1, 2], range: 3}, {camera: Hall, at: [0, 0]}]}
                - {name: Upstairs, file: up.png, cameras: [{camera: Dock, at: [4, 5]}]}
            layouts: [{name: Site, grid: 2x1, tiles: [{role: map}, Yard]}]
            """;
    private static final String HASH = Passwords.hash("checked by the test itself");
    private static final String USERS = """
            users:
              - {name: Ada, role: admin, password_hash: "%s"}
              - {name: Otto, role: operator, password_hash: "%<s"}
            """.formatted(HASH);

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private final ConfigLoader loader = new ConfigLoader(Map.of(), BuiltInEffects.ofEffects());
    private ConfigEditor editor;

    @TempDir
    Path folder;

    private void open(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("wall.yaml"), text);
        editor = new ConfigEditor(
                new WallFileStore(file, folder.resolve("versions"), Clock.systemUTC()),
                loader,
                new ConfigEditor.Running() {
                    @Override
                    public CompletableFuture<?> journal(String change, Sender sender) {
                        return rig.wall.send(new Command.Act(Event.Kind.CHANGE, "", change), sender);
                    }

                    @Override
                    public CompletableFuture<?> reload() {
                        return rig.wall.reload(filed(), "");
                    }

                    @Override
                    public boolean awaitsFirstSave() {
                        return false;
                    }
                });
        rig.file = editor::saveViews;
        rig.passwords = (name, password, address) -> password.equals("right")
                ? CompletableFuture.completedFuture(filed().users().stream()
                        .filter(user -> user.name().equals(name))
                        .findFirst()
                        .orElseThrow())
                : CompletableFuture.failedFuture(Refusal.impossible("wrong password"));
        rig.open(CAMERAS);
        var unused = rig.wall.reload(filed(), "");
        rig.pass(400);
    }

    @AfterEach
    void closeEditor() {
        Optional.ofNullable(editor).ifPresent(ConfigEditor::close);
    }

    private WallConfig filed() {
        try {
            return loader.load(folder.resolve("wall.yaml"));
        } catch (ConfigException wrong) {
            throw new AssertionError(wrong);
        }
    }

    private String text() throws IOException {
        return Files.readString(folder.resolve("wall.yaml"));
    }

    private void press(Input.Key key) {
        rig.on(new Input.Pressed(key, false, false, false));
    }

    /** Presses Enter in the dialog, and waits for the editor's thread. */
    private void confirm() {
        press(Input.Key.ENTER);
        String saving = Words.of(Locale.GERMAN).get("views.save.saving");
        for (int round = 0; round < 60_000 && rig.words().anyMatch(List.of("Saving…", saving)::contains); round++) {
            LockSupport.parkNanos(1_000_000);
            rig.step();
        }
    }

    @Test
    void layout_inGermanWithNoKeyboard_isSavedUnderAnOfferedNameOrItsOwn() throws IOException {
        open(CAMERAS + "language: de\n");
        rig.type("y");
        assertThat(rig.words()).contains("Ersetzen").noneMatch(words -> words.contains("All cameras"));
        confirm();
        rig.type("y");
        new Finger(rig).tap("Neuen Namen");
        confirm();

        assertThat(filed().layouts()).extracting(layout -> layout.name()).containsExactly("All cameras", "Layout 1");
    }

    private String written() {
        return rig.words().collect(Collectors.joining(" "));
    }

    private void swap() {
        rig.send(new Command.Swap(new TileId(1, 0), 1));
    }

    @Test
    void grid_chosenSmallerAndThenLarger_losesNoTile_andIsPutBack() {
        rig.open(DAY);
        rig.type("l");

        rig.click("1×1");
        assertThat(rig.view().tiles()).containsExactly("Yard");
        rig.click("3×2");
        assertThat(rig.view().tiles()).containsExactly("Yard", "Dock", "Hall", "", "", "");
        assertThat(written()).contains("Changed, and not saved");

        rig.click("Put back");
        assertThat(rig.view().tiles()).containsExactly("Yard", "Dock", "Hall", "");
        assertThat(rig.view().changed()).isFalse();
    }

    @Test
    void grid_withRolesAndACycle_outlastsARestart_andItsOwnGridIsNoChange() {
        rig.open(DAY);
        rig.send(Command.Show.layout(1, "Night"));
        rig.send(new Command.SetGrid(1, "Night", "2x2"));
        Layout arranged = rig.view().choices().present();

        rig.restartAfter(Duration.ofMinutes(1));
        assertThat(rig.view().choices().present()).isEqualTo(arranged);
        assertThat(rig.view().choices().changed()).containsExactly("Night");

        rig.send(new Command.SetGrid(1, "Night", "1+5"));
        assertThat(rig.view().changed()).isFalse();
    }

    @Test
    void changes_thatAReloadTakesAway_areSaidToBeGone_andThoseThatItLeavesAreNot() {
        String spare = "  - {name: Shed, url: 'rtsp://shed.example/'}\nlayouts:";
        rig.open(LoopRig.YARD_AND_DOCK.replace("layouts:", spare));
        rig.send(new Command.Fill(1, 1, "Shed"));
        rig.reload(LoopRig.YARD_AND_DOCK.replace("layouts:", spare).replace("20s", "30s"));
        rig.pass(400);
        assertThat(written()).doesNotContain("are gone");
        rig.reload(LoopRig.YARD_AND_DOCK);
        rig.pass(400);
        assertThat(written()).contains("The unsaved changes to the layout Day are gone");
    }

    @Test
    void layout_savedUnderItsName_keepsCommentsAndVariables_andIsJournalled() throws Exception {
        open(DAY);
        swap();
        rig.send(new Command.SetGrid(1, "Day", "3x1"));

        rig.type("y");
        confirm();

        assertThat(text())
                .isEqualTo(
                        DAY.replace("2x2, tiles: [\"${FIRST:-Yard}\", Dock", "3x1, tiles: [Dock, \"${FIRST:-Yard}\""));
        assertThat(rig.view().changed()).isFalse();
        assertThat(rig.view().tiles()).containsExactly("Dock", "Yard", "Hall");
        assertThat(rig.rows())
                .filteredOn(row -> row.kind() == Event.Kind.CHANGE)
                .extracting(Event::text)
                .containsExactly("Changed layout Day");
        assertThat(written()).contains("The layout Day is saved").doesNotContain("Save this layout");
    }

    @Test
    void layout_savedUnderANewName_isShownWithAllItsKindsOfTile_andTheOldOneIsPutBack() throws Exception {
        open(DAY);
        rig.send(Command.Show.layout(1, "Night"));
        rig.send(new Command.Fill(1, 6, "Hall"));
        Fisheye.View view = new Fisheye.View(DewarpKind.VIRTUAL, List.of(new Fisheye.Aim(10.0, 40.0, 60.0)));
        rig.send(new Command.SetView(new TileId(1, 5), view, Command.SetView.Term.LASTING));
        Layout arranged = rig.view().choices().present();

        rig.type("y${A}: #1");
        confirm();

        assertThat(filed().layout("${A}: #1")).contains(arranged.named("${A}: #1"));
        assertThat(arranged.contents()).contains(Layout.Content.of("Hall", view));
        assertThat(text()).startsWith(DAY);
        assertThat(rig.view().layout()).isEqualTo("${A}: #1");
        assertThat(rig.view().choices().changed()).isEmpty();
    }

    @Test
    void firstSavedLayout_leavesTheAutomaticOneOnTheWall() throws Exception {
        open(CAMERAS);
        swap();

        rig.type("y");
        assertThat(written()).contains("new cameras no longer appear in it");
        rig.type("Mine");
        confirm();

        assertThat(rig.view().layouts()).containsExactly("All cameras", "Mine");
        assertThat(rig.view().tiles()).startsWith("Dock", "Yard");
    }

    @Test
    void save_whereThereAreUsers_takesOnlyAnAdminsPassword_andSignsNobodyIn() throws Exception {
        open(DAY + USERS);
        swap();
        rig.type("y");
        press(Input.Key.TAB);
        rig.type("Otto");
        press(Input.Key.TAB);

        rig.type("wrong");
        confirm();
        assertThat(written()).contains("Not saved: wrong password");
        rig.type("right");
        confirm();
        assertThat(written()).contains("Not saved: this needs the role admin");
        CompletableFuture<?> unasked =
                rig.wall.send(new Command.SaveLayout(1, "Day", "Day", null), Sender.operatorAt(1));
        rig.step();
        assertThat(unasked).isCompletedExceptionally();
        assertThat(text()).isEqualTo(DAY + USERS);

        press(Input.Key.UP);
        IntStream.range(0, 4).forEach(letter -> press(Input.Key.BACKSPACE));
        rig.type("Ada");
        press(Input.Key.TAB);
        rig.type("right");
        confirm();
        assertThat(filed().layouts().get(0).contents().get(0).cameras()).containsExactly("Dock");
        assertThat(rig.rows())
                .noneMatch(row -> row.kind() == Event.Kind.SHIFT)
                .anyMatch(row -> row.kind() == Event.Kind.CHANGE && row.by().contains("Ada"));
    }

    @Test
    void save_withAnAdminOnShift_asksForNoPassword() throws Exception {
        open(DAY + USERS);
        var unused = rig.wall.send(new Command.BeginShift("Ada", new Secret("right")), Sender.operatorAt(1));
        rig.pass(200);
        swap();

        rig.type("y");
        confirm();

        assertThat(text()).contains("tiles: [Dock, ");
    }

    @Test
    void save_overAnEditThatTheWallHasNotReadYet_isRefusedAndKeepsTheChanges() throws Exception {
        open(DAY);
        swap();
        String theirs = DAY.replace("Dock, Hall]", "Hall]");
        Files.writeString(folder.resolve("wall.yaml"), theirs);

        rig.type("y");
        confirm();

        assertThat(written()).contains("Not saved: somebody has changed this in the file meanwhile");
        assertThat(text()).isEqualTo(theirs);
        assertThat(rig.view().changed()).isTrue();
    }

    @Test
    void save_withNoFileOrInAKioskWithNoUsers_saysWhyAtOnce() throws Exception {
        rig.open(DAY);
        rig.type("y");
        assertThat(written()).contains("this wall has no file of its own");

        open(DAY + "kiosk: true\n");
        swap();
        rig.type("y");
        confirm();
        assertThat(written()).contains("a kiosk saves only with an admin's password");
        assertThat(text()).startsWith(DAY);
    }

    @Test
    void effects_ofOneChannel_areSavedWithEveryKindOfSetting_andItsShaderStaysNamedAsItWas() throws Exception {
        Files.writeString(folder.resolve("own.glsl"), "uniform float level = 0.5; // 0 to 2\n");
        open("""
                defaults: {effects: [{glsl: own.glsl}, grayscale]}
                cameras: [{name: "Shop {n}", url: "rtsp://nvr.example/{n}", channels: 1-2}]
                """);
        EffectSettings tuned = EffectSettings.of(filed().cameras().get(0).picture().effects().stream()
                .map(BuiltInEffects::find)
                .toList());
        for (int i = 0; i < tuned.steps().size(); i++) {
            TunedEffect effect = tuned.steps().get(i).tuned();
            for (EffectParameter parameter : effect.effect().parameters()) {
                effect = effect.with(
                        parameter, Collections.nCopies(parameter.usual().size(), parameter.most()));
            }
            tuned = tuned.with(
                    i, new EffectSettings.Step(effect, !effect.effect().name().equals("grayscale")));
        }
        rig.send(new Command.SetEffects("Shop 2", tuned));

        rig.type("l");
        rig.click("Effects: Shop 2");
        confirm();

        assertThat(filed().cameras().get(0).picture().effects()).hasSize(2);
        assertThat(filed().cameras().get(1).picture().effects().stream()
                        .map(BuiltInEffects::find)
                        .map(KeepViewTest::valuesOf))
                .containsExactlyElementsOf(
                        tuned.effects().stream().map(KeepViewTest::valuesOf).toList());
        assertThat(text()).doesNotContain(folder.toString());
        assertThat(rig.words()).doesNotContain("Effects: Shop 2");
    }

    @Test
    void effects_switchedOffInTheirPanel_areSavedAsNoneInSpiteOfTheDefaults() throws Exception {
        open("defaults: {effects: [low_light]}\n" + DAY);
        rig.type("x");
        rig.click("Low-light lift");

        rig.click("Save…");
        confirm();

        assertThat(filed().cameras().stream()
                        .map(camera -> camera.picture().effects().size()))
                .containsExactly(0, 1, 1);
        assertThat(text()).contains("effects: []}  # by the gate");
    }

    @Test
    void save_toAReadOnlyFile_saysSoAndKeepsTheChanges() throws Exception {
        open(DAY);
        swap();
        assertThat(folder.resolve("wall.yaml").toFile().setReadOnly()).isTrue();
        Assumptions.assumeFalse(Files.isWritable(folder.resolve("wall.yaml")), "root writes any file");

        rig.type("y");
        confirm();

        assertThat(written()).contains("Not saved: the file is read-only");
        assertThat(rig.view().changed()).isTrue();
    }

    private static Object valuesOf(TunedEffect tuned) {
        return List.of(
                tuned.effect().name(),
                tuned.effect().parameters().stream().map(tuned::valueOf).toList());
    }

    @Test
    void markers_movedOnTheirFloorAndToAnother_areSavedWithOnlyWhatChanged() throws Exception {
        open(MAP);
        List<SiteMap.Post> posts = filed().map().floors().get(0).posts();
        rig.send(new Command.PlaceMarker("Ground", posts.get(0).at(7.004, 8, 2.5)));
        rig.send(new Command.PlaceMarker("Upstairs", posts.get(1)));

        rig.type("l");
        rig.click("2 moved map markers");
        confirm();

        assertThat(text()).contains("cameras: [{camera: Yard, at: [7, 8, 2.5], range: 3}]}");
        assertThat(filed().map().floors().get(1).posts()).hasSize(2).endsWith(posts.get(1));
        assertThat(written()).contains("2 markers are saved").doesNotContain("moved map");
    }

    @Test
    void map_duringAnAlarmUpstairs_showsThatPlanFromTheTop_andGoesBackUnchanged() {
        rig.open(MAP + "alarms: {enlarge: false}\n");

        rig.send(new Command.Raise("Dock", "Door", 5, null, null, null));
        rig.pass(100);
        assertThat(rig.scene().maps().get(0).markers()).extracting(Marker::name).containsExactly("Dock");
        assertThat(rig.scene().maps().get(0).viewpoint().view()).isEqualTo(ViewAngle.TOP);
        assertThat(rig.view().changed()).isFalse();

        rig.send(new Command.Acknowledge("Dock"));
        rig.pass(100);
        assertThat(rig.scene().maps().get(0).markers()).extracting(Marker::name).containsExactly("Yard", "Hall");
        assertThat(rig.scene().maps().get(0).viewpoint().view()).isEqualTo(ViewAngle.PERSPECTIVE);
    }

    @Test
    void hotspot_untilACameraIsSelected_repeatsNone() {
        rig.open(DAY);
        rig.send(Command.Show.layout(1, "Night"));
        assertThat(rig.view().tiles().get(0)).isEmpty();

        rig.send(new Command.Select(new TileId(1, 3)));
        assertThat(rig.view().tiles().get(0)).isEqualTo("Yard");
    }
}
