package dev.camwall.client.cli.probe;

import dev.camwall.media.stream.StreamFault;
import java.util.List;

/** All that is said of one stream. */
record Result(Target target, Findings findings, List<String> advice) {
    /** A secret that came from a variable is known to the URL alone. */
    List<String> exchange() {
        return findings.exchange().stream().map(target.url()::maskIn).toList();
    }

    boolean wasDeviceFull() {
        return findings.fault() != null && findings.fault().cause() == StreamFault.Cause.DEVICE_FULL;
    }

    boolean isOk() {
        return findings.fault() == null;
    }
}
