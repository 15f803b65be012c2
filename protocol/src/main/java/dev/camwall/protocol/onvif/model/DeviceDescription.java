package dev.camwall.protocol.onvif.model;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Tag;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a device has. It is immutable, so any thread may read it.
 *
 * @param numbered false if the channels' numbers may have shifted, as the device failed to list its sources
 */
public record DeviceDescription(
        Endpoint endpoint, Services services, List<Profile> profiles, List<VideoChannel> channels, boolean numbered) {
    private static final int MAX_NAMES_LISTED = 8;

    /** Throws a {@code FaultException} that says what there is instead. */
    public VideoChannel channelOf(StreamSelector selector) {
        String wanted = selector.profile();
        if (wanted == null && !numbered) {
            throw new FaultException(
                    Cause.BAD_REPLY, "the device fails to list its channels; if that lasts, name a profile instead");
        }
        Profile named = wanted == null ? null : profileNamed(wanted);
        return channels.stream()
                .filter(each -> named == null
                        ? each.number() == selector.channel()
                        : each.profiles().contains(named))
                .findFirst()
                .orElseThrow(() -> missing(
                        named == null ? "channel " + selector.channel() : "video in that profile",
                        channels.stream().map(each -> String.valueOf(each.number()))));
    }

    /** The one channel that an event's tokens name. Several channels may share an analytics token. */
    public Optional<VideoChannel> channelNamed(List<String> sources, List<String> analytics) {
        if (channels.size() == 1) {
            return Optional.of(channels.get(0));
        }
        return Stream.<Predicate<Profile>>of(
                        each -> sources.contains(each.source()),
                        each -> sources.contains(each.sourceConfiguration()),
                        each -> sources.isEmpty() && analytics.contains(each.analytics()))
                .map(names -> channels.stream()
                        .filter(channel -> channel.profiles().stream().anyMatch(names))
                        .toList())
                .filter(named -> named.size() == 1)
                .map(named -> named.get(0))
                .findFirst();
    }

    /** A channel with one stream gives it for both. */
    public Profile profileOf(StreamSelector selector) {
        if (selector.profile() != null) {
            return profileNamed(selector.profile());
        }
        VideoChannel channel = channelOf(selector);
        return channel.sub().filter(found -> selector.sub()).orElseGet(channel::main);
    }

    private Profile profileNamed(String wanted) {
        return Stream.<Predicate<Profile>>of(
                        each -> each.token().equals(wanted),
                        each -> each.name().equals(wanted),
                        each -> wanted.equals("index:" + profiles.indexOf(each)))
                .flatMap(matches -> profiles.stream().filter(matches))
                .findFirst()
                .orElseThrow(() -> missing("such profile", profiles.stream().map(Profile::token)));
    }

    private static FaultException missing(String what, Stream<String> present) {
        List<String> names = present.toList();
        String listed = String.join(", ", names.subList(0, Math.min(names.size(), MAX_NAMES_LISTED)));
        return new FaultException(
                Cause.NO_SUCH_STREAM,
                "the device has no " + what
                        + (names.isEmpty()
                                ? ""
                                : "; it has " + listed + (names.size() > MAX_NAMES_LISTED ? " and more" : "")));
    }

    /** Media2 where there is one, as the first Media service cannot describe H.265. */
    public static Service mediaOf(Services services) {
        return services.has(Service.MEDIA2) ? Service.MEDIA2 : Service.MEDIA;
    }

    public SoapRequest streamRequest(Profile profile, boolean multicast) {
        Service media = mediaOf(services);
        Tag how = media == Service.MEDIA2
                ? media.field("Protocol", multicast ? "RtspMulticast" : "RTSP")
                : media.field(
                        "StreamSetup",
                        Tag.of("tt:Stream", multicast ? "RTP-Multicast" : "RTP-Unicast"),
                        Tag.of("tt:Transport", Tag.of("tt:Protocol", multicast ? "UDP" : "RTSP")));
        return services.request(media, "GetStreamUri", how, media.field("ProfileToken", profile.token()))
                .needing("watching " + profile.token());
    }
}
