package dev.camwall.config.model;

/** A password or token. It prints as a mask, so a record that holds one is safe to log. */
public final class Secret {
    public static final String MASK = "***";

    private final String text;

    public Secret(String text) {
        this.text = text;
    }

    public String reveal() {
        return text;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Secret secret && text.equals(secret.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return MASK;
    }
}
