package dev.camwall.client.e2e.source;

import dev.camwall.client.e2e.rig.Rig;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** The ways from one set of senders to the wall: direct, or each stream through a {@link SlowLink} of its own. */
final class Links {
    private final Rig rig;
    private final boolean relayed;
    private final List<SlowLink> links = new ArrayList<>();

    Links(Rig rig, boolean relayed) {
        this.rig = rig;
        this.relayed = relayed;
    }

    /** The URL at which the wall reaches the server of this one. */
    String toServer(String url) throws IOException {
        if (!relayed) {
            return url;
        }
        int serverPort = URI.create(url).getPort();
        int port;
        if (url.startsWith("srt:")) {
            UdpRelay relay = rig.own(new UdpRelay(newLink()));
            relay.standInFor(serverPort);
            port = relay.port();
        } else {
            port = rig.own(new TcpRelay(newLink(), serverPort)).port();
        }
        return url.replace(":" + serverPort, ":" + port);
    }

    /** The port at which a sender reaches a wall that listens for datagrams on this one. */
    int toListener(int wallPort) throws IOException {
        if (!relayed) {
            return wallPort;
        }
        UdpRelay relay = rig.own(new UdpRelay(newLink()));
        relay.forwardTo(wallPort);
        return relay.port();
    }

    void limit() {
        links.forEach(SlowLink::limit);
    }

    void unlimit() {
        links.forEach(SlowLink::unlimit);
    }

    private SlowLink newLink() {
        SlowLink link = new SlowLink();
        links.add(link);
        return link;
    }
}
