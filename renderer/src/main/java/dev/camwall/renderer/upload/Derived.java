package dev.camwall.renderer.upload;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something that a painter makes for a picture, which the picture owns and keeps between draws. Render thread only. */
public final class Derived<T> {
    private final Consumer<T> release;
    private @Nullable Object key;
    private @Nullable T value;

    Derived(Consumer<T> release) {
        this.release = release;
    }

    /** Borrowed. It is made anew only when what it is made of has changed. */
    public T of(Object madeOf, Supplier<T> made) {
        if (value == null || !madeOf.equals(key)) {
            drop();
            value = made.get();
            key = madeOf;
        }
        return value;
    }

    void drop() {
        if (value != null) {
            release.accept(value);
            value = null;
        }
    }
}
