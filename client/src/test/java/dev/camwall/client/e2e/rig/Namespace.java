package dev.camwall.client.e2e.rig;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A network of the test's own, which no packet can leave. It lasts until the rig ends its owner. */
public record Namespace(Rig rig, long ownerPid) {
    /** Skips the test on a system that allows none. */
    public static Namespace create(Rig rig) throws IOException {
        assumeTrue(
                rig.start(Map.of(), List.of("unshare", "-rn", "true")).exitStatus() == 0,
                "this system allows no network namespace");
        return start(rig, List.of("unshare", "-rn"), "ip link set lo up");
    }

    /** Another, at the end of a cable. It is SUBNET.1 on its interface {@code cam}, and this one is SUBNET.2. */
    public Namespace neighbour(String ourInterface, String subnet) throws IOException {
        Namespace other = start(rig, command("unshare", "-n"), """
                ip link add name cam type veth peer name %s netns %d
                ip address add %s.1/24 dev cam
                ip link set cam up
                ip route add 224.0.0.0/4 dev cam""".formatted(ourInterface, ownerPid, subnet));
        String plug = "ip address add %2$s.2/24 dev %1$s; ip link set %1$s up".formatted(ourInterface, subnet);
        rig.run(Map.of(), command("sh", "-ec", plug).toArray(String[]::new));
        return other;
    }

    /** Runs these words inside. With none, it is a prefix for a command. */
    public List<String> command(String... words) {
        Stream<String> enter =
                Stream.of("nsenter", "--preserve-credentials", "-U", "-n", "-t", String.valueOf(ownerPid));
        return Stream.concat(enter, Stream.of(words)).toList();
    }

    private static Namespace start(Rig rig, List<String> unshare, String setUp) throws IOException {
        Stream<String> shell = Stream.of("sh", "-ec", setUp + "; echo ready; exec cat");
        Child owner = rig.start(Map.of(), Stream.concat(unshare.stream(), shell).toList());
        owner.awaitOutput("(ready)");
        return new Namespace(rig, owner.pid());
    }
}
