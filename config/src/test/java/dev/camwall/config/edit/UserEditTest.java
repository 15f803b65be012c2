package dev.camwall.config.edit;

import static dev.camwall.config.edit.Edits.config;
import static dev.camwall.config.edit.Edits.file;
import static dev.camwall.config.edit.Edits.keys;
import static dev.camwall.config.edit.Edits.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.config.model.Secret;
import dev.camwall.config.model.UserConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UserEditTest {
    private static final String HASH = "$2b$04$" + "a".repeat(53);
    private static final String PEOPLE = """
            cameras: []
            users:
              - {name: Ada, role: admin, password_hash: "HASH"}
              - {name: script, role: admin, token: "${KEY}"}
            """.replace("HASH", HASH);

    private static final Credentials MADE = new Credentials() {
        @Override
        public String hash(String password) {
            if (password.length() < 8) {
                throw new IllegalArgumentException("too short");
            }
            return HASH.replace('a', 'b');
        }

        @Override
        public String newToken() {
            return "made-token";
        }
    };

    @Test
    void add_withANameByWhichThePageCouldNotRemoveIt_isRefused() {
        assertThat(refusal(() -> file(PEOPLE).edit().addUser(keys("{name: '..', role: admin, token: true}"), MADE)))
                .contains("dots");
    }

    @Test
    void add_withAPassword_keepsOnlyItsHash() {
        WallEdit.Edited edited = file(PEOPLE)
                .edit()
                .addUser(keys("{name: Bo, role: operator, password: open sesame}"), MADE)
                .finish();

        assertThat(edited.file().text())
                .startsWith(PEOPLE)
                .contains("b".repeat(53))
                .doesNotContain("sesame");
        assertThat(edited.change()).isEqualTo("Added user Bo (operator)");
    }

    @Test
    void change_ofARole_keepsTheTokensVariable() {
        WallEdit.Edited edited = change("SCRIPT", "{role: viewer, token: {hidden: variable}}");

        assertThat(edited.file().text()).isEqualTo(PEOPLE.replace("script, role: admin", "script, role: viewer"));
        assertThat(edited.change()).isEqualTo("Changed user script (now viewer)");
    }

    @Test
    void change_ofNameAndRoleAtOnce_keepsTheRestOfTheLine() {
        assertThat(change("script", "{name: robot, role: viewer}").file().text())
                .isEqualTo(PEOPLE.replace("script, role: admin", "robot, role: viewer"));
    }

    @Test
    void change_toANewToken_isSaidWithoutIt() {
        WallEdit.Edited edited = change("script", "{token: true}");

        assertThat(config(edited.file()).users().get(1).token()).isEqualTo(new Secret("made-token"));
        assertThat(edited.change()).isEqualTo("Changed user script (token)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "{role: operator}", "{password: null, token: true}"})
    void change_thatLeavesNoAdminWithAPassword_isRefused(String patch) {
        assertThat(refusal(() -> change("Ada", patch))).startsWith("users: no admin would be left");
    }

    @Test
    void remove_ofAnAdminWhileAnotherStays_isDone() {
        WallFile two = change("script", "{password: open sesame}").file();

        assertThat(config(two.edit().changeUser("Ada", null, MADE).finish().file())
                        .users())
                .extracting(UserConfig::name)
                .containsExactly("script");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{password: short}|users > script > password: too short",
                "{token: chosen}|users > script > token: is made by the wall",
                "{token: null}|users > script > password: a user needs a password or a token",
                "{token_file: secret.txt}|users > script: a user's keys are",
                "{password_hash: x}|users > script: a user's keys are",
                "{role: boss}|users > script > role: ",
                "{name: ada}|users > ada > name: duplicate name"
            })
    void change_thatIsWrong_isToldAtItsKey(String patch, String start) {
        assertThat(refusal(() -> change("script", patch))).startsWith(start);
    }

    private static WallEdit.Edited change(String user, String patch) {
        return file(PEOPLE)
                .edit()
                .changeUser(user, patch.equals("null") ? null : keys(patch), MADE)
                .finish();
    }
}
