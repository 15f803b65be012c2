package dev.camwall.client.api.access;

import static dev.camwall.client.api.http.ServedWall.configOf;
import static dev.camwall.client.api.http.ServedWall.person;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.camwall.client.api.access.Sessions.Way;
import dev.camwall.client.command.Refusal;
import dev.camwall.config.model.Role;
import dev.camwall.config.model.Secret;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccountsTest {
    private static final String ANNA = person("Anna", Role.ADMIN, "anna's password");
    private static final String BEN = person("Ben", Role.VIEWER, "ben's password");
    private static final String WRONG = "the name or the password is wrong";

    private volatile Duration elapsed = Duration.ZERO;
    private Accounts accounts = open(ANNA, BEN);

    private Accounts open(String... users) {
        InstantSource calendar = () -> Instant.EPOCH.plus(elapsed);
        return new Accounts(configOf(listOf(users)), () -> elapsed.toNanos(), calendar.withZone(ZoneOffset.UTC));
    }

    private static String listOf(String... users) {
        return "users: [" + String.join(", ", users) + "]";
    }

    private void pass(Duration time) {
        elapsed = elapsed.plus(time);
    }

    @AfterEach
    void close() {
        accounts.close();
    }

    /** The user's name, or the refusal. */
    private String signIn(String name, String password, String address) {
        return accounts.signIn(name, password, address)
                .handle((user, failure) -> failure == null
                        ? user.name()
                        : Refusal.behind(failure).orElseThrow().getMessage())
                .join();
    }

    private String cookieOf(String name) {
        return accounts.openSession(accounts.user(name).orElseThrow(), Way.PASSWORD)
                .cookie()
                .reveal();
    }

    private Optional<Role> roleOf(String cookie) {
        return accounts.session(cookie).map(session -> session.user().role());
    }

    @Test
    void signIn_anyCaseOfTheName_needsThatUsersOwnPassword() {
        assertThat(signIn(" aNNA ", "anna's password", "a")).isEqualTo("Anna");
        assertThat(signIn("Anna", "Anna's password", "a")).isEqualTo(WRONG);
        assertThat(signIn("Ben", "anna's password", "a")).isEqualTo(WRONG);
        assertThat(signIn("Nobody", "anna's password", "a")).isEqualTo(WRONG);
        assertThat(signIn("", "", "a")).isEqualTo(WRONG);
        assertThat(signIn("Anna", "x".repeat(10_000), "a")).isEqualTo(WRONG);
    }

    @Test
    void signIn_afterFiveWrong_waitsAMinuteEvenWithTheRightOne() {
        IntStream.range(0, 5)
                .forEach(guess -> assertThat(signIn("Anna", "no", "a")).isEqualTo(WRONG));

        assertThat(signIn("anna", "anna's password", "a")).endsWith("try again in 60 s");
        assertThat(signIn("Ben", "ben's password", "a")).isEqualTo("Ben");
        pass(Duration.ofSeconds(60));
        assertThat(signIn("Anna", "anna's password", "a")).isEqualTo("Anna");
    }

    @Test
    void signIn_guessesFromManyAddresses_areLimitedButSpareTheUsersOwn() {
        assertThat(signIn("Anna", "anna's password", "home")).isEqualTo("Anna");
        IntStream.range(0, 20)
                .forEach(at -> assertThat(signIn("Anna", "no", "at " + at)).isEqualTo(WRONG));

        assertThat(signIn("Anna", "no", "another")).startsWith("too many");
        assertThat(signIn("Anna", "anna's password", "home")).isEqualTo("Anna");
    }

    @Test
    void signIn_manyNamesFromOneAddress_areLimited() {
        IntStream.range(0, 20)
                .forEach(name -> assertThat(signIn("n" + name, "no", "a")).isEqualTo(WRONG));

        assertThat(signIn("Ben", "no", "a")).endsWith("try again in 15 s");
    }

    @Test
    void session_unusedOrOld_ends() {
        String idle = cookieOf("Anna");
        String busy = cookieOf("Anna");
        for (int hours = 6; hours < 30 * 24; hours += 6) {
            pass(Duration.ofHours(6));
            assertThat(roleOf(busy)).isPresent();
            if (hours == 12) {
                assertThat(roleOf(idle)).isEmpty();
            }
        }
        pass(Duration.ofHours(6));
        assertThat(roleOf(busy)).isEmpty();
    }

    @Test
    void configure_roleLoweredOrPasswordChanged_holdsForOpenSessions() {
        String anna = cookieOf("Anna");
        String ben = cookieOf("Ben");

        accounts.configure(
                configOf(listOf(ANNA.replace("admin", "viewer"), person("Ben", Role.VIEWER, "another one"))), true);
        assertThat(roleOf(anna)).contains(Role.VIEWER);
        assertThat(roleOf(ben)).isEmpty();

        accounts.configure(configOf(listOf(ANNA, BEN)), true);
        assertThat(roleOf(ben)).as("an earlier file brings no session back").isEmpty();
    }

    @Test
    void configure_halfWrittenFile_opensNothingAndLosesNoSession() {
        String anna = cookieOf("Anna");

        accounts.configure(configOf(""), false);
        assertThat(accounts.isGuarded()).isTrue();
        assertThat(accounts.awaitsSettling()).isTrue();
        assertThat(roleOf(anna)).isEmpty();

        accounts.configure(configOf(listOf(ANNA)), false);
        assertThat(roleOf(anna)).contains(Role.ADMIN);
        assertThat(accounts.awaitsSettling()).isFalse();

        accounts.configure(configOf(""), true);
        assertThat(accounts.isGuarded()).isFalse();
    }

    @Test
    void link_usedReplacedOrOld_opensNothing() {
        String replaced = linkSecret();
        String link = linkSecret();

        assertThat(accounts.openSessionByLink(replaced)).isEmpty();
        assertThat(accounts.openSessionByLink(link).orElseThrow().user().role()).isEqualTo(Role.ADMIN);
        assertThat(accounts.openSessionByLink(link)).isEmpty();
        String late = linkSecret();
        pass(Accounts.LINK_LIFE);
        assertThat(accounts.openSessionByLink(late)).isEmpty();
    }

    private String linkSecret() {
        return accounts.newSetupLink().split("=")[1];
    }

    @Test
    void restart_withAFile_keepsOnlyTheSessionsThatStillHold(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("sessions"), "damaged");
        accounts.keepSessionsIn(file);
        String anna = cookieOf("Anna");
        String ben = cookieOf("Ben");
        String signedOut = cookieOf("Anna");
        String link =
                accounts.openSessionByLink(linkSecret()).orElseThrow().cookie().reveal();
        accounts.closeSession(accounts.session(signedOut).orElseThrow());
        accounts.close();
        assertThat(file).content().doesNotContain(anna, "$2");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");

        accounts = open(ANNA);
        accounts.keepSessionsIn(file);

        assertThat(roleOf(anna)).contains(Role.ADMIN);
        assertThat(roleOf(ben)).isEmpty();
        assertThat(roleOf(signedOut)).isEmpty();
        assertThat(roleOf(link)).isEmpty();
    }

    @Test
    void hash_accentTypedEitherWay_matchesAndUnfitOnesAreRefused() {
        assertThat(Passwords.matches("cafe\u0301 au lait", new Secret(Passwords.hash("caf\u00e9 au lait"))))
                .isTrue();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Passwords.hash("7 chars"))
                .withMessageContaining("at least 8");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Passwords.hash("é".repeat(37)))
                .withMessageContaining("72 bytes");
    }

    @Test
    void holderOf_wrongTokens_countOnceEachAndTheAllowanceGrowsBack() {
        accounts.configure(configOf("http: {token: key}"), true);
        IntStream.range(0, 100).forEach(poll -> accounts.holderOf("old", "a"));
        IntStream.range(0, 100).forEach(guess -> accounts.holderOf("guess " + guess, "b"));

        assertThat(accounts.holderOf("key", "a")).isPresent();
        assertThat(accounts.holderOf("key", "b")).isEmpty();
        pass(Duration.ofSeconds(15));
        assertThat(accounts.holderOf("key", "b")).isPresent();
    }
}
