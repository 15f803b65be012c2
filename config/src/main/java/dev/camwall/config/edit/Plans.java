package dev.camwall.config.edit;

import java.util.Optional;

/** The uploaded floor plans, which are the only files that a change may name. */
public interface Plans {
    /** What a floor's {@code file} says for this upload. Empty if there is none such. */
    Optional<String> fileOf(String id);

    /** The upload that a floor's {@code file}, as it is written, names. Empty for a file that was put there by hand. */
    Optional<String> idOf(String file);
}
