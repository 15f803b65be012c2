package dev.camwall.simulator.service;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Profile;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Tag;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The profiles that a media request names by its tokens. With no token, it means them all. */
final class ProfileSelection {
    static final String SHAPE = "ConfigurationToken? ProfileToken?";

    private ProfileSelection() {}

    static List<Profile> configured(Device device, SoapCall call, Function<Profile, String> tokenOf) {
        Optional<String> token = call.arguments().find("ConfigurationToken").map(Tag::text);
        List<Profile> found = oneOrAll(device, call, "ProfileToken").stream()
                .filter(profile -> token.isEmpty() || token.get().equals(tokenOf.apply(profile)))
                .toList();
        if (found.isEmpty()) {
            throw SoapFault.invalid("NoConfig", "The requested configuration does not exist");
        }
        return found;
    }

    static List<Profile> oneOrAll(Device device, SoapCall call, String argument) {
        return call.arguments()
                .find(argument)
                .map(token -> List.of(device.profile(token.text())))
                .orElseGet(device::profiles);
    }
}
