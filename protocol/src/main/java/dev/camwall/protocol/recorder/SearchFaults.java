package dev.camwall.protocol.recorder;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.util.List;

/** How a search of a maker's recorder fails. None quotes the device. */
final class SearchFaults {
    /** A month of files that last half a minute. */
    static final int MAX_FILES = 100_000;

    private SearchFaults() {}

    static FaultException ofStatus(String maker, int status) {
        String detail = "the search for recordings got status " + status;
        return switch (status) {
            case 401 ->
                new FaultException(Cause.LOGIN_NEEDED, detail + "; it offers neither a Digest nor a Basic login");
            case 403 -> new FaultException(Cause.REFUSED, detail + "; this user may need the right to play back");
            case 429, 503 -> new FaultException(Cause.DEVICE_FULL, detail);
            case 404 ->
                new FaultException(Cause.NO_SUCH_STREAM, detail + "; is this a " + maker + " recorder's web port?");
            default -> new FaultException(Cause.BAD_REPLY, detail);
        };
    }

    static FaultException unreadable(String maker) {
        return new FaultException(Cause.BAD_REPLY, "the reply is not that of a " + maker + " recorder's search");
    }

    /** Throws if a listing that is to go on is too long, or has come to a stand. */
    static void requireProgress(List<?> page, List<?> pageBefore, int filesSoFar) {
        if (filesSoFar > MAX_FILES) {
            throw new FaultException(Cause.OVER_LIMIT, "a search has more than " + MAX_FILES + " files");
        } else if (page.isEmpty() || page.equals(pageBefore)) {
            throw new FaultException(
                    Cause.BAD_REPLY, "the recorder says that it has more files, but does not list them");
        }
    }
}
