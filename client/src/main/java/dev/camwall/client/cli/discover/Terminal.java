package dev.camwall.client.cli.discover;

import java.util.Objects;
import java.util.Optional;

/** A person who can be asked. An empty answer stands for the end of input too. */
public interface Terminal {
    String ask(String question);

    /** Does not show what is typed. */
    String askSecret(String question);

    /** Empty where input or output is not a terminal. */
    static Optional<Terminal> ofConsole() {
        return Optional.ofNullable(System.console()).map(console -> new Terminal() {
            @Override
            public String ask(String question) {
                return Objects.requireNonNullElse(console.readLine("%s ", question), "")
                        .strip();
            }

            @Override
            public String askSecret(String question) {
                return new String(Objects.requireNonNullElse(console.readPassword("%s ", question), new char[0]));
            }
        });
    }

    default boolean confirm(String question) {
        return ask(question + " [y/N]").matches("(?i)y|yes");
    }
}
