package dev.camwall.client.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import at.favre.lib.crypto.bcrypt.BCrypt;
import dev.camwall.client.Walls;
import dev.camwall.client.api.access.Accounts;
import dev.camwall.client.command.Command;
import dev.camwall.client.command.Guard;
import dev.camwall.client.journal.Event;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.Secret;
import dev.camwall.config.model.UserConfig;
import dev.camwall.renderer.input.Input;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A guard signs in and out at the wall, by its keys and mouse. */
class ShiftRulesTest {
    private static final String NO_USERS = "cameras: [{name: Yard, url: 'rtsp://yard.example/'}]\n";
    private static final String PASSWORD = "kzq-Secret";
    private static final String HASH = hashOf(PASSWORD);
    private static final String USERS = fileOf("admin", HASH);

    @RegisterExtension
    final LoopRig rig = new LoopRig();

    private final Accounts accounts = new Accounts(Walls.load(USERS), rig.clock, rig.clock);

    ShiftRulesTest() {
        rig.passwords = accounts::signIn;
    }

    @AfterEach
    void closeAccounts() {
        accounts.close();
    }

    private static String hashOf(String password) {
        return BCrypt.with(BCrypt.Version.VERSION_2B).hashToString(4, password.toCharArray());
    }

    private static String fileOf(String annasRole, String annasHash) {
        return NO_USERS + """
                users:
                  - {name: Anna, role: %s, password_hash: '%s'}
                  - {name: Ben, role: viewer, password_hash: '%s'}
                  - {name: Chief, role: admin, password_hash: '%3$s'}
                """.formatted(annasRole, annasHash, HASH);
    }

    private void press(Input.Key key) {
        rig.on(new Input.Pressed(key, false, key == Input.Key.L, false));
    }

    private void enter(String text) {
        rig.type(text);
        press(Input.Key.ENTER);
    }

    private void enterPassword(String password) {
        enter(password);
        await().pollInSameThread().pollInterval(Duration.ofMillis(2)).until(() -> {
            rig.step();
            return rig.words().noneMatch(words -> words.startsWith("Checking"));
        });
    }

    private void signIn(String name) {
        press(Input.Key.L);
        enter(name);
        enterPassword(PASSWORD);
    }

    private Guard guard() {
        return rig.snapshot().guard();
    }

    private List<Event> rows(Event.Kind kind) {
        return rig.rows().stream().filter(row -> row.kind() == kind).toList();
    }

    private void raise(String text) {
        rig.send(new Command.Raise("Yard", text, 0, null, null, null));
        rig.pass(1200);
    }

    private String whoAnswers() {
        raise("Door " + rig.rows().size());
        rig.type("k");
        List<Event> alarms = rows(Event.Kind.ALARM);
        return alarms.get(alarms.size() - 1).by();
    }

    @Test
    void name_onAWallWithNoUsers_isOnTheRowsUntilTheGuardSignsOut() {
        rig.open(NO_USERS);
        assertThat(whoAnswers()).isEqualTo("screen 1");
        rig.type("m");
        rig.click("Sign in…");
        assertThat(rig.words()).contains("Your name").doesNotContain("Your password");
        enter(" ");
        assertThat(rig.words()).contains("Type your name");
        enter("Ana (temp) ");
        assertThat(rig.words()).contains("Ana (temp) is signed in").doesNotContain("Sign in");
        assertThat(whoAnswers()).isEqualTo("Ana (temp) (screen 1)");

        press(Input.Key.L);
        rig.click("Sign out");
        assertThat(guard()).isNull();
        assertThat(whoAnswers()).isEqualTo("screen 1");
        assertThat(rows(Event.Kind.SHIFT))
                .extracting(Event::by, Event::text, row -> Duration.between(row.start(), row.end()))
                .containsExactly(tuple("Ana (temp) (screen 1)", "Signed out", Duration.ofMillis(1200)));
    }

    @Test
    void password_thatIsWrong_keepsTheDialogOpenAndIsNeverShownOrTakenForShortcuts() {
        rig.open(USERS);
        raise("Door");
        press(Input.Key.L);
        enter("anna");
        rig.type("kzq-wrong");
        assertThat(rig.words()).contains("•••••••••▏").noneMatch(words -> words.contains("kzq"));
        enterPassword("");
        assertThat(rig.words()).contains("The name or the password is wrong", "Your password");
        assertThat(guard()).isNull();

        enterPassword(PASSWORD);
        assertThat(guard()).extracting(Guard::name, Guard::role).containsExactly("Anna", Role.ADMIN);
        assertThat(rig.snapshot().alarms().open()).hasSize(1);
        assertThat(rig.rows().toString()).doesNotContain("kzq", HASH);
    }

    @Test
    void guesses_pastTheLimit_areRefusedForAWhileThoughAlarmsAreStillAnswered() {
        rig.open(USERS);
        press(Input.Key.L);
        enter("Anna");
        for (int guess = 0; guess < 5; guess++) {
            enterPassword("x");
        }
        enterPassword(PASSWORD);
        assertThat(rig.words()).contains("Too many wrong passwords; try again in 60 s");
        press(Input.Key.ESCAPE);
        assertThat(whoAnswers()).isEqualTo("screen 1");
    }

    @Test
    void check_thatTakesLong_holdsUpNoAlarmAndCannotOutliveItsUser() {
        rig.open(USERS);
        CompletableFuture<UserConfig> slow = new CompletableFuture<>();
        rig.passwords = (name, password, address) -> slow;
        press(Input.Key.L);
        enter("Anna");
        enter(PASSWORD);
        raise("Fire door");
        assertThat(rig.words()).contains("Checking the password…").anyMatch(words -> words.contains("Fire door"));
        assertThat(rig.snapshot().camera("Yard").state().isDown()).isFalse();

        rig.reload(USERS.replace("Anna", "Other"));
        slow.complete(Walls.load(USERS).users().get(0));
        rig.step();
        assertThat(rig.words()).contains("The users have just changed; try again");
        assertThat(rows(Event.Kind.SHIFT)).isEmpty();
    }

    @Test
    void nextGuard_endsTheLastShift_andHasAtLeastWhatAnybodyHasAtTheKeys() {
        rig.open(USERS);
        signIn("Anna");
        signIn("Anna");
        signIn("Ben");
        assertThat(guard().role()).isEqualTo(Role.OPERATOR);
        assertThat(whoAnswers()).isEqualTo("Ben (screen 1)");
        assertThat(rows(Event.Kind.SHIFT))
                .extracting(Event::text, Event::outcome)
                .containsExactly(
                        tuple("Handed over to Ben", Event.Outcome.DONE), tuple("Signed in", Event.Outcome.OPEN));

        press(Input.Key.L);
        press(Input.Key.UP);
        press(Input.Key.ENTER);
        assertThat(guard()).isNull();
    }

    @Test
    void shift_followsItsUserThroughReloads_andEndsWithTheirPassword() {
        rig.open(USERS);
        signIn("Anna");
        long shift = guard().shift();
        rig.reload(fileOf("operator", HASH));
        assertThat(guard().role()).isEqualTo(Role.OPERATOR);
        rig.reload(NO_USERS);
        assertThat(guard()).as("a half-written file").isNull();
        rig.pass(1000);
        rig.reload(USERS);
        assertThat(guard()).extracting(Guard::shift, Guard::role).containsExactly(shift, Role.ADMIN);

        rig.reload(fileOf("admin", hashOf("another one")));
        assertThat(guard()).isNull();
        rig.pass((int) Shifts.LONGEST_MISSING.toMillis() + 200);
        assertThat(rig.words()).anyMatch(words -> words.startsWith("Anna is signed out as the users have changed"));
        rig.reload(USERS);
        assertThat(guard()).isNull();
        assertThat(rows(Event.Kind.SHIFT))
                .extracting(row -> Duration.between(row.start(), row.end()))
                .containsExactly(Duration.ofSeconds(1));
    }

    @Test
    void plainName_whenTheFileGainsAnAdminOfThatName_isNotThatAdmin() {
        rig.open(NO_USERS);
        press(Input.Key.L);
        enter("Anna");
        rig.reload(USERS);
        assertThat(guard()).isNull();
        rig.restartAfter(Duration.ofSeconds(1));
        assertThat(guard()).isNull();
    }

    @Test
    void shift_outlastsAShortRestart_butNotALongOneOrADay() {
        rig.open(USERS);
        signIn("Anna");
        Guard before = guard();
        rig.killAndRestart();
        assertThat(guard()).isEqualTo(before);
        rig.restartAfter(Shifts.LONGEST_OFF.plusMinutes(1));
        assertThat(guard()).isNull();
        assertThat(rows(Event.Kind.SHIFT).get(0).end()).isBefore(before.since().plusSeconds(5));

        signIn("Ben");
        rig.clock.pass(Shifts.LONGEST);
        rig.pass(200);
        assertThat(guard()).isNull();
        assertThat(rows(Event.Kind.SHIFT))
                .extracting(Event::text)
                .containsExactly("Ended as the wall stopped", "Ended after 24 hours");
    }

    @Test
    void program_cannotSignAGuardIn() {
        rig.open(NO_USERS);
        assertThatThrownBy(() -> rig.send(new Command.BeginShift("Anna", new Secret(""))))
                .hasMessage("a guard signs in and out at the wall itself");
    }
}
