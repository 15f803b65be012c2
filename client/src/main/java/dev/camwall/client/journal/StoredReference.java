package dev.camwall.client.journal;

import org.jspecify.annotations.Nullable;

/**
 * What a camera should be seeing, kept from run to run. Nobody changes the array.
 *
 * @param source a digest of the camera's URL
 * @param bytes the tamper detector's, which hold nothing of masked cells
 * @param picture the latest of that view, for the history; null if none could be taken
 */
@SuppressWarnings("ArrayRecordComponent")
public record StoredReference(
        String camera,
        String source,
        byte[] bytes,
        @Nullable TamperPicture picture) {}
