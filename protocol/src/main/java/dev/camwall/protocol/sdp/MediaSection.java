package dev.camwall.protocol.sdp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An m= line with the attributes under it, or the attributes above the first such line. */
final class MediaSection {
    private final List<String> words;
    private final Map<String, String> rtpMaps = new LinkedHashMap<>();
    private final Map<String, String> formatParameters = new LinkedHashMap<>();
    private final Map<String, String> frameSizes = new LinkedHashMap<>();
    private final List<String> cryptoLines = new ArrayList<>();
    private String otherKeying = "";
    private String control = "";
    private String dimensions = "";
    private String address = "";

    MediaSection(String mediaLine) {
        this.words = List.of(mediaLine.split("\\s+"));
    }

    void addAttribute(String attribute) {
        String[] nameAndValue = attribute.split(":", 2);
        String value = nameAndValue.length == 2 ? nameAndValue[1].trim() : "";
        switch (nameAndValue[0].trim().toLowerCase(Locale.ROOT)) {
            case "control" -> control = value;
            case "rtpmap" -> putByPayloadType(rtpMaps, value);
            case "fmtp" -> putByPayloadType(formatParameters, value);
            case "framesize" -> putByPayloadType(frameSizes, value);
            case "crypto" -> cryptoLines.add(value);
            case "key-mgmt" -> otherKeying = "MIKEY";
            case "fingerprint" -> otherKeying = "DTLS";
            case "zrtp-hash" -> otherKeying = "ZRTP";
            case "x-dimensions" -> dimensions = value;
            default -> {}
        }
    }

    /** Takes the value of a c= line, such as {@code IN IP4 232.1.2.3/16}, where the 16 is a time to live. */
    void setConnection(String value) {
        address = value.substring(value.lastIndexOf(' ') + 1).split("/", 2)[0];
    }

    /** Empty when absent. */
    String address() {
        return address;
    }

    /** 0 when absent. */
    int port() {
        String port = words.size() > 1 ? words.get(1).split("/", 2)[0] : "";
        return port.matches("\\d{1,5}") && Integer.parseInt(port) < 0xFFFF ? Integer.parseInt(port) : 0;
    }

    private static void putByPayloadType(Map<String, String> map, String value) {
        String[] typeAndRest = value.split("\\s+", 2);
        if (typeAndRest.length == 2) {
            map.putIfAbsent(typeAndRest[0], typeAndRest[1]);
        }
    }

    boolean isOfKind(String kind) {
        return words.get(0).equalsIgnoreCase(kind);
    }

    String control() {
        return control;
    }

    /** What the track does not say, the session may. */
    Protection protection(MediaSection session) {
        return new Protection(
                words.size() > 2 && words.get(2).toUpperCase(Locale.ROOT).contains("SAVP"),
                Collections.unmodifiableList(cryptoLines.isEmpty() ? session.cryptoLines : cryptoLines),
                otherKeying.isEmpty() ? session.otherKeying : otherKeying);
    }

    /** In the camera's order of preference. */
    List<Integer> payloadTypes() {
        return words.stream()
                .skip(3)
                .filter(word -> word.matches("\\d{1,3}"))
                .map(Integer::valueOf)
                .filter(type -> type < 128)
                .distinct()
                .toList();
    }

    /** Such as {@code H264/90000}. An rtpmap wins over the static types of RFC 3551. */
    String encoding(int payloadType) {
        String fixed = switch (payloadType) {
            case 0 -> "PCMU/8000";
            case 2 -> "G726-32/8000";
            case 3 -> "GSM/8000";
            case 4 -> "G723/8000";
            case 8 -> "PCMA/8000";
            case 9 -> "G722/8000";
            case 10 -> "L16/44100/2";
            case 11 -> "L16/44100";
            case 14 -> "MPA";
            case 26 -> "JPEG";
            case 32 -> "MPV";
            case 33 -> "MP2T";
            case 34 -> "H263";
            default -> "";
        };
        return rtpMaps.getOrDefault(fixed.isEmpty() ? describedAs(payloadType) : Integer.toString(payloadType), fixed);
    }

    /** A track with one type and one rtpmap means that one, whatever number the rtpmap has. */
    private String describedAs(int payloadType) {
        return rtpMaps.size() == 1 && words.size() == 4 && payloadTypes().contains(payloadType)
                ? rtpMaps.keySet().iterator().next()
                : Integer.toString(payloadType);
    }

    /** Such as {@code 2560-1440} or {@code 2560,1440}. Empty when absent. */
    String size(int payloadType) {
        return frameSizes.getOrDefault(Integer.toString(payloadType), dimensions);
    }

    /** Those of an fmtp line whose payload type this track does not have. Empty when absent. */
    String strayFormatParameters() {
        return formatParameters.entrySet().stream()
                .filter(line -> !rtpMaps.containsKey(line.getKey())
                        && words.stream().skip(3).noneMatch(line.getKey()::equals))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("");
    }

    /** Empty when absent. */
    String formatParameters(int payloadType) {
        return formatParameters.getOrDefault(
                Integer.toString(payloadType), formatParameters.getOrDefault(describedAs(payloadType), ""));
    }
}
