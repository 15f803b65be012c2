package dev.camwall.protocol.recorder;

import io.netty.util.NetUtil;
import java.util.function.IntConsumer;

/**
 * Where a maker's recorder plays.
 *
 * @param known 0 unless the configuration tells it. It comes first, since a device does not know of a port forward.
 * @param otherwise for a device that does not tell
 * @param onUse hears of the port before it is dialled
 */
public record RtspPort(boolean secure, String host, int known, int otherwise, IntConsumer onUse) {
    /** {@code told} is the device's own word, or 0. */
    String origin(int told) {
        int port = known != 0 ? known : told > 0 && told <= 0xFFFF ? told : otherwise;
        onUse.accept(port);
        return (secure ? "rtsps://" : "rtsp://") + NetUtil.toSocketAddressString(host, port);
    }
}
