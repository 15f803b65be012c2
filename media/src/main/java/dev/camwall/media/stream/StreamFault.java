package dev.camwall.media.stream;

import dev.camwall.media.base.Named;

/**
 * Why a stream ended or never began.
 *
 * @param cause decides the retry, the tile's caption and the metric's label
 * @param detail one line for the log and the API, with no secret and no control character
 */
public record StreamFault(Cause cause, String detail) {
    private static final int MAX_DETAIL_CHARS = 300;

    /** The kinds of fault, each with the words that an operator reads. */
    public enum Cause implements Named {
        UNKNOWN_HOST("unknown host name"),
        /** No connection, no reply or no video in time. */
        NO_ANSWER("no answer"),
        REFUSED("refused"),
        /** The camera closed or reset an open connection. */
        DISCONNECTED("connection lost"),
        /** The handshake failed, or the certificate is neither trusted nor pinned. */
        TLS("TLS error"),
        /** The camera asks for a login, and none is configured. */
        LOGIN_NEEDED("password needed"),
        WRONG_PASSWORD("wrong password"),
        NO_SUCH_STREAM("no such stream"),
        /** A recording on the web, or a playlist that has ended. */
        NOT_LIVE("not a live stream"),
        DEVICE_FULL("device full"),
        UNSUPPORTED_CODEC("unsupported codec"),
        /** SRTP whose key cannot be had from the description. */
        UNSUPPORTED_ENCRYPTION("unsupported encryption"),
        /** A raw file is not a whole number of the pictures that it is said to hold. */
        WRONG_SIZE("wrong file size"),
        /** The camera sent something that cannot be read, or an error that has no cause of its own. */
        BAD_REPLY("camera error"),
        /** The camera went past one of the stated limits. */
        OVER_LIMIT("over a limit");

        private final String words;

        Cause(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }

        public boolean isLogin() {
            return this == LOGIN_NEEDED || this == WRONG_PASSWORD;
        }
    }

    /** A detail may quote a camera, so it is cut to one short line here. */
    public StreamFault {
        String cut = detail.length() > MAX_DETAIL_CHARS ? detail.substring(0, MAX_DETAIL_CHARS) + "..." : detail;
        detail = cut.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
    }

    public String message() {
        return cause.words() + ": " + detail;
    }
}
