package dev.camwall.config.edit.splice;

/**
 * A value that holds a {@code ${VARIABLE}}, as the file spells it. It is no String, so that copying it keeps the
 * variable while typed text never becomes one. It may hold a secret, so toString hides it.
 */
public record Unexpanded(String written) {
    @Override
    public String toString() {
        return "Unexpanded";
    }
}
