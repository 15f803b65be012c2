package dev.camwall.config.load;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            users: [{name: A, role: admin, password: hunter22}]                             | camwall password
            users: [{name: A, role: admin, password_hash: hunter22}]                        | not the password itself
            users: [{name: A, role: admin}]                                                 | needs a password_hash
            users: [{name: A, token: hunter22}]                                             | role
            users: [{name: A, role: guard, token: hunter22}]                                | operator
            users: [{name: A, role: admin, token: hunter22}, {name: a, role: viewer, token: b}] | duplicate
            users: [{name: A, role: admin, token: hunter22}, {name: B, role: viewer, token: hunter22}] | same token
            http: {token: hunter22}, users: [{name: A, role: admin, token: hunter22}]       | same token
            """)
    void load_mistakeInAUser_isNamedWithoutTheSecret(String keys, String words) {
        assertThatThrownBy(
                        () -> new ConfigLoader(Map.of()).fromText("{cameras: [{url: 'pattern:bars'}], " + keys + "}"))
                .isInstanceOf(ConfigException.class)
                .hasMessageContaining(words)
                .hasMessageNotContaining("hunter22");
    }
}
