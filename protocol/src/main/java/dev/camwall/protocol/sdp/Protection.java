package dev.camwall.protocol.sdp;

import java.util.List;

/**
 * What a track's description says of SRTP.
 *
 * @param secureProfile its m= line names SAVP, so its packets cannot be plain
 * @param cryptoLines the values of its a=crypto lines (RFC 4568), which hold keys
 * @param otherKeying the name of another way of keying that it offers, or empty
 */
public record Protection(boolean secureProfile, List<String> cryptoLines, String otherKeying) {
    @Override
    public String toString() {
        return secureProfile ? "SRTP" : "RTP";
    }
}
