package dev.camwall.protocol.sdp;

import dev.camwall.protocol.unit.PictureSize;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a camera offers to send video or sound.
 *
 * @param encoding in upper case, such as H264; "unknown" unless it looks like the name of a codec
 * @param parameters the fmtp items by lower-case name, and the rtpmap's {@code channels}
 * @param control the track's control attribute, or empty
 * @param size what the description says of the pictures, which may be out of date
 * @param address with the port, where a multicast goes; not checked
 */
public record TrackFormat(
        String encoding,
        int payloadType,
        int clockRate,
        Map<String, String> parameters,
        String control,
        @Nullable PictureSize size,
        String address,
        int port,
        Protection protection) {
    /** Taken where none is stated. */
    public static final int USUAL_CLOCK_RATE = 90_000;

    /** Every track may borrow one fmtp line, which would multiply a long one into hundreds of megabytes. */
    private static final int MAX_PARAMETERS = 64;

    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,8}) *[-,x] *([1-9]\\d{0,8})");

    private static final List<String> PARAMETER_SET_KEYS =
            List.of("sprop-parameter-sets", "sprop-vps", "sprop-sps", "sprop-pps");

    static TrackFormat of(
            int payloadType, MediaSection track, String fmtp, String size, String address, Protection protection) {
        String[] parts = track.encoding(payloadType).split("/", -1);
        String name = parts[0].trim().toUpperCase(Locale.ROOT);
        String rate = parts.length > 1 ? parts[1].trim() : "";
        Map<String, String> parameters = new HashMap<>();
        if (parts.length > 2) {
            parameters.put("channels", parts[2].trim());
        }
        for (String item : fmtp.split(";", MAX_PARAMETERS)) {
            String[] keyAndValue = item.split("=", 2);
            if (keyAndValue.length == 2) {
                parameters.put(keyAndValue[0].trim().toLowerCase(Locale.ROOT), keyAndValue[1].trim());
            }
        }
        return new TrackFormat(
                name.matches("[A-Z0-9.-]{1,20}") ? name : "unknown",
                payloadType,
                rate.matches("[1-9]\\d{2,7}") ? Integer.parseInt(rate) : USUAL_CLOCK_RATE,
                Map.copyOf(parameters),
                track.control(),
                parseSize(size),
                address,
                track.port(),
                protection);
    }

    private static @Nullable PictureSize parseSize(String text) {
        Matcher sides = SIZE.matcher(text);
        return sides.matches() ? new PictureSize(Long.parseLong(sides.group(1)), Long.parseLong(sides.group(2))) : null;
    }

    /** Whatever decodes from the sprop items. It may be out of date, hold start codes, or be no NAL unit at all. */
    public List<byte[]> parameterSetHints() {
        List<byte[]> hints = new ArrayList<>();
        for (String key : PARAMETER_SET_KEYS) {
            for (String text : parameters.getOrDefault(key, "").split(",")) {
                String base64 = text.replaceAll("[^A-Za-z0-9+/]", "");
                // Without its padding, only this length is invalid.
                if (!base64.isEmpty() && base64.length() % 4 != 1) {
                    hints.add(Base64.getDecoder().decode(base64));
                }
            }
        }
        return hints;
    }

    @Override
    public String toString() {
        return encoding + "/" + clockRate + " as payload type " + payloadType;
    }
}
