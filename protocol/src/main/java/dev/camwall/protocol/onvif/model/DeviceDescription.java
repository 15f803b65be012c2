package dev.camwall.protocol.onvif.model;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.protocol.soap.SoapRequest;
import dev.camwall.protocol.soap.Tag;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a device has. It is immutable, so any thread may read it.
 *
 * @param places of the profiles by their tokens, from 1
 * @param numbered false if the channels' numbers may have shifted, as the device failed to list its sources
 */
public record DeviceDescription(
        Endpoint endpoint,
        Services services,
        Map<String, Integer> places,
        List<VideoChannel> channels,
        boolean numbered) {
    private static final int MAX_NAMES_LISTED = 8;

    /** A device that lists its profiles channel by channel keeps its order. Any other's go by their tokens. */
    public static Map<String, Integer> placesOf(
            List<Profile> profiles, List<VideoChannel> channels, Numbering numbering) {
        List<Profile> byChannel =
                channels.stream().flatMap(each -> each.profiles().stream()).toList();
        boolean inOrder = profiles.stream()
                .filter(Set.copyOf(byChannel)::contains)
                .toList()
                .equals(byChannel);
        List<String> tokens = profiles.stream().map(Profile::token).toList();
        return numbering.of(inOrder ? tokens : Numbering.sorted(tokens));
    }

    /** Throws a {@code FaultException} that says what there is instead, as the next two do. */
    public VideoChannel channelOf(StreamSelector selector) {
        String profile = selector.profile();
        if (selector.source() != null) {
            return channelWith(each -> each.source().equals(selector.source()))
                    .orElseThrow(() -> missing("such source", channels.stream().map(VideoChannel::source)));
        } else if (profile != null && selector.channel() == 0) {
            Profile named = profileNamed(profile, channels);
            return channelWith(each -> each.profiles().contains(named)).orElseThrow();
        } else if (!numbered) {
            throw new FaultException(
                    Cause.BAD_REPLY, "the device fails to list its channels; if that lasts, name a source instead");
        }
        return channelWith(each -> each.number() == selector.channel())
                .orElseThrow(() -> missing(
                        "channel " + selector.channel(), channels.stream().map(each -> String.valueOf(each.number()))));
    }

    /** Those to try, in order; at least one. A channel with one stream gives it for both. */
    public List<Profile> profilesOf(StreamSelector selector) {
        VideoChannel channel = channelOf(selector);
        if (selector.profile() != null) {
            return List.of(profileNamed(selector.profile(), List.of(channel)));
        }
        List<Profile> mains = channel.mains();
        List<Profile> subs = selector.sub() ? channel.subs(mains.get(0)) : List.of();
        return Stream.concat(subs.stream(), mains.stream()).distinct().toList();
    }

    /** The profile by which to steer what the selector shows. Empty if that is fixed. */
    public Optional<Profile> steeringOf(StreamSelector selector) {
        List<Profile> shown = profilesOf(selector);
        return channelOf(selector).steering(shown.get(shown.size() - 1)).filter(found -> services.has(Service.PTZ));
    }

    private Optional<VideoChannel> channelWith(Predicate<VideoChannel> test) {
        return channels.stream().filter(test).findFirst();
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

    /** A recorder's channels often share their profiles' names. The lowest channel then has it. */
    private Profile profileNamed(String wanted, List<VideoChannel> among) {
        List<Profile> profiles =
                among.stream().flatMap(each -> each.profiles().stream()).toList();
        return Stream.<Predicate<Profile>>of(
                        each -> each.token().equals(wanted),
                        each -> each.name().equals(wanted),
                        each -> wanted.equals("index:" + (places.getOrDefault(each.token(), 0) - 1)))
                .flatMap(matches -> profiles.stream().filter(matches))
                .findFirst()
                .orElseThrow(() -> missing(
                        among.size() < channels.size() ? "such profile on that channel" : "such profile",
                        profiles.stream().map(Profile::token)));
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
                .within(SoapRequest.WAKING_PATIENCE)
                .needing("watching " + profile.token());
    }
}
