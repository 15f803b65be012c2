package dev.camwall.decoder.demux;

import dev.camwall.decoder.ffmpeg.Ffmpeg;
import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import java.net.URL;
import java.util.Locale;
import java.util.regex.Pattern;

/** Finds out why a relay could not be opened. FFmpeg's words are only searched, since they may quote the URL. */
final class RelayFaults {
    private static final int MAX_HEARD_CHARS = 8192;
    private static final Pattern LOGIN =
            Pattern.compile("credentials|password|passphrase|auth(entication|oriz| fail|mod)|access.?denied");
    private static final Pattern NO_STREAM = Pattern.compile("not.?found|no such|no stream|no one is|rejected");
    private static final Pattern URL = Pattern.compile("\\w+://\\S*");

    private final boolean hasLogin;
    private final StringBuilder heard = new StringBuilder();

    RelayFaults(boolean hasLogin) {
        this.hasLogin = hasLogin;
    }

    void hear(String message) {
        if (heard.length() < MAX_HEARD_CHARS) {
            heard.append(URL.matcher(message).replaceAll("").toLowerCase(Locale.ROOT));
        }
    }

    FaultException ofOpening(int error) {
        // The numbers of system errors differ among systems, but their words do not.
        String reason = Ffmpeg.describe(error);
        String words = reason.toLowerCase(Locale.ROOT);

        if (words.contains("refused")) {
            return new FaultException(Cause.REFUSED, "nothing listens on that port");
        }
        if (LOGIN.matcher(heard).find()) {
            return new FaultException(
                    hasLogin ? Cause.WRONG_PASSWORD : Cause.LOGIN_NEEDED, "the server refused the login");
        }
        if (NO_STREAM.matcher(heard).find()) {
            return new FaultException(Cause.NO_SUCH_STREAM, "the server refused the stream");
        }
        if (words.contains("timed out") || words.contains("unreachable") || words.contains("no route")) {
            return new FaultException(Cause.NO_ANSWER, reason);
        }
        if (words.matches("end of file|i/o error|input/output error|broken pipe|.*reset.*")) {
            return new FaultException(Cause.DISCONNECTED, "closed before any video; check the stream's name and key");
        }
        return new FaultException(Cause.BAD_REPLY, "the stream cannot be opened: " + reason);
    }
}
