package dev.camwall.protocol.onvif;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.soap.Message;
import dev.camwall.protocol.soap.Rejection;
import dev.camwall.protocol.soap.Xml;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** All that an installer needs to know of a device. Its texts are the device's own, and may be empty. */
public record Inventory(String maker, String model, Scopes scopes, List<Camera> cameras, List<String> gaps) {
    public record Video(Profile profile, StreamAddress address) {}

    public record Camera(int channel, Video main, Optional<Video> sub, boolean steerable) {}

    /** Waits for each reply, so it must not run on the device's thread. Throws a {@code FaultException}. */
    public static Inventory of(OnvifDevice device) {
        Description found = await(device, device::describe);
        Optional<Xml> about = ask(device, "GetDeviceInformation");
        List<String> scopes = ask(device, "GetScopes").stream()
                .flatMap(reply -> reply.all("Scopes", "ScopeItem").stream())
                .map(Xml::text)
                .toList();
        List<Camera> cameras = new ArrayList<>();
        List<String> gaps = new ArrayList<>();
        for (VideoChannel channel : found.channels()) {
            String name = "channel " + channel.number();
            locate(device, found, channel.main(), why -> gaps.add(name + " is left out: " + why))
                    .ifPresent(main -> cameras.add(new Camera(
                            channel.number(),
                            main,
                            channel.sub()
                                    .flatMap(sub -> locate(
                                            device, found, sub, why -> gaps.add(name + " has no sub stream: " + why))),
                            found.services().has(Service.PTZ)
                                    && channel.steerable().isPresent())));
        }
        return new Inventory(
                about.map(reply -> reply.text("Manufacturer")).orElse(""),
                about.map(reply -> reply.text("Model")).orElse(""),
                new Scopes(scopes),
                List.copyOf(cameras),
                List.copyOf(gaps));
    }

    private static Optional<Xml> ask(OnvifDevice device, String operation) {
        Message request = Service.DEVICE.request(device.endpoint().url(), operation);
        return await(device, () -> device.callIfOffered(request));
    }

    private static Optional<Video> locate(
            OnvifDevice device, Description found, Profile profile, Consumer<String> onGap) {
        try {
            return Optional.of(new Video(profile, await(device, () -> device.locate(found, profile, false))));
        } catch (FaultException failure) {
            if (failure.fault().cause() != Cause.BAD_REPLY) {
                throw failure;
            }
            onGap.accept(failure.fault().detail());
            return Optional.empty();
        }
    }

    /** Whether ONVIF is spoken there. It sends no login. Throws a {@code FaultException} where nothing answers. */
    public static boolean answers(OnvifDevice device) {
        return await(device, device::answers);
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
