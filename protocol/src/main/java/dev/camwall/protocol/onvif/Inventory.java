package dev.camwall.protocol.onvif;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.onvif.model.DeviceDescription;
import dev.camwall.protocol.onvif.model.Profile;
import dev.camwall.protocol.onvif.model.Scopes;
import dev.camwall.protocol.onvif.model.Service;
import dev.camwall.protocol.onvif.model.StreamAddress;
import dev.camwall.protocol.onvif.model.StreamSelector;
import dev.camwall.protocol.onvif.model.VideoChannel;
import dev.camwall.protocol.soap.Rejection;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Xml;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** All that an installer needs to know of a device. Its texts are the device's own, and may be empty. */
public record Inventory(String maker, String model, Scopes scopes, List<Camera> cameras, List<String> gaps) {
    /** So many in a row mean that the device itself has stopped answering. */
    private static final int MAX_SILENT_CHANNELS = 4;

    public record Video(Profile profile, StreamAddress address) {}

    /** {@code recorded}: the device has a Profile G recording that is known to be this camera's. */
    public record Camera(int channel, Video main, Optional<Video> sub, boolean steerable, boolean recorded) {}

    /** Waits for each reply, so it must not run on the device's thread. Throws a {@code FaultException}. */
    public static Inventory of(OnvifDevice device) {
        DeviceDescription found = await(device, device::describe);
        Optional<Xml> about = ask(device, "GetDeviceInformation");
        List<String> scopes = ask(device, "GetScopes").stream()
                .flatMap(reply -> reply.all("Scopes", "ScopeItem").stream())
                .map(Xml::text)
                .toList();
        List<Camera> cameras = new ArrayList<>();
        List<String> gaps = new ArrayList<>();
        Predicate<VideoChannel> recorded = recordedOn(device, found);
        int silentInARow = 0;
        for (VideoChannel channel : found.channels()) {
            try {
                cameras.add(read(device, found, channel, recorded, gaps));
                silentInARow = 0;
            } catch (FaultException failure) {
                Cause cause = failure.fault().cause();
                silentInARow = cause == Cause.NO_ANSWER ? silentInARow + 1 : 0;
                if (cause.isLogin() || silentInARow == MAX_SILENT_CHANNELS) {
                    throw failure;
                }
                gaps.add("channel " + channel.number() + " is left out: "
                        + failure.fault().detail());
            }
        }
        return new Inventory(
                about.map(reply -> reply.text("Manufacturer")).orElse(""),
                about.map(reply -> reply.text("Model")).orElse(""),
                new Scopes(scopes),
                List.copyOf(cameras),
                List.copyOf(gaps));
    }

    private static Optional<Xml> ask(OnvifDevice device, String operation) {
        SoapRequest request = Service.DEVICE.request(device.endpoint().url(), operation);
        return await(device, () -> device.callIfOffered(request));
    }

    private static Camera read(
            OnvifDevice device,
            DeviceDescription found,
            VideoChannel channel,
            Predicate<VideoChannel> recorded,
            List<String> gaps) {
        Video main = locate(device, found, channel.mains());
        List<Profile> subs = channel.subs(main.profile());
        Optional<Video> sub = Optional.empty();
        try {
            sub = subs.isEmpty() ? sub : Optional.of(locate(device, found, subs));
        } catch (FaultException failure) {
            gaps.add("channel " + channel.number() + " has no sub stream: "
                    + failure.fault().detail());
        }
        boolean steerable = found.services().has(Service.PTZ)
                && channel.steering(main.profile()).isPresent();
        return new Camera(channel.number(), main, sub, steerable, recorded.test(channel));
    }

    /** Video does not need it, so a search that fails costs only the archive, and is not tried for each channel. */
    private static Predicate<VideoChannel> recordedOn(OnvifDevice device, DeviceDescription found) {
        Set<VideoChannel> recorded = new HashSet<>();
        try {
            for (VideoChannel channel :
                    found.services().playsRecordings() ? found.channels() : List.<VideoChannel>of()) {
                StreamSelector selector = new StreamSelector(0, channel.source(), null, false);
                if (!await(
                                device,
                                () -> device.recordings()
                                        .of(selector, device.endpoint().host()))
                        .isEmpty()) {
                    recorded.add(channel);
                }
            }
        } catch (FaultException failure) {
            // The channels that are left get no archive.
        }
        return recorded::contains;
    }

    /** The first that has an address. Beside one of a stated size, only playing shows whether it has video. */
    private static Video locate(OnvifDevice device, DeviceDescription found, List<Profile> profiles) {
        Profile first = profiles.get(0);
        try {
            StreamAddress address = await(device, () -> device.locate(found, first, false));
            boolean doubtful = first.pixels() == 0 && profiles.stream().anyMatch(each -> each.pixels() > 0);
            return new Video(first, doubtful ? new StreamAddress(address.url(), address.port(), false) : address);
        } catch (FaultException failure) {
            if (profiles.size() == 1 || !first.mayLackVideo(failure.fault())) {
                throw failure;
            }
            return locate(device, found, profiles.subList(1, profiles.size()));
        }
    }

    /** It sends no login. Throws a {@code FaultException} where nothing answers. */
    public static OnvifDevice.Greeting greet(OnvifDevice device) {
        return await(device, device::greet);
    }

    private static <T> T await(OnvifDevice device, Supplier<CompletableFuture<T>> call) {
        try {
            return device.submit(call).join();
        } catch (CompletionException failure) {
            StreamFault fault = Rejection.faultOf(failure);
            throw new FaultException(fault.cause(), fault.detail());
        }
    }
}
