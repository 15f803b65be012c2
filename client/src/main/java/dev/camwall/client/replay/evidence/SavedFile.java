package dev.camwall.client.replay.evidence;

import java.nio.file.Path;

/** A file in the evidence folder, with what its sidecar says. */
record SavedFile(Path path, Sidecar sidecar, String sha256) {
    String name() {
        return String.valueOf(path.getFileName());
    }

    SavedFile movedTo(Path folder) {
        return new SavedFile(folder.resolve(name()), sidecar, sha256);
    }
}
