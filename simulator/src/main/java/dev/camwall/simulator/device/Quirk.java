package dev.camwall.simulator.device;

/**
 * Ways in which real devices depart from ONVIF. Each works alone or with any other. A wrong clock and wrong addresses
 * take values, so {@link DeviceSpec} has methods for those.
 */
public enum Quirk {
    /** A request's action may contradict its body. Clients count on that: npm's onvif names wrong ones for events. */
    ACTION_IGNORED,
    /** A token's nonce may be used again. Clients count on that: libonvif keeps one for a second. */
    REPLAY_ALLOWED,

    /** GetSystemDateAndTime needs a login (Panasonic). Its token may have any time, or nobody could learn the right one. */
    LOGIN_FOR_CLOCK,
    /** So do GetServices, GetCapabilities and the other calls that should need none, but for the clock. */
    LOGIN_FOR_SERVICES,
    /** A token's nonce of more than 16 bytes is refused like a wrong password (Hikvision). */
    LONG_NONCE_REFUSED,
    /** So is a time that is longer than {@code 2020-01-01T00:00:00.000Z} (Hikvision). */
    LONG_TIMESTAMP_REFUSED,

    /** The first media service gives profiles no encoder, as Dahua does for H.265. Here it does so for any codec. */
    MEDIA1_HIDES_ENCODER,
    /** The first media service says H264 of an H.265 stream. Otherwise it says H265, which its schema lacks. */
    MEDIA1_MISREPORTS_ENCODER,
    /** Media2 is not listed, and its address answers 404. */
    NO_MEDIA2,
    /** GetServices gets ter:ActionNotSupported, which leaves GetCapabilities. That has no place for Media2. */
    NO_GET_SERVICES,

    /** CreatePullPointSubscription without InitialTerminationTime gets HTTP 500 (Tapo). */
    TERMINATION_TIME_NEEDED,
    /** A termination time given as a duration is taken as a sixtieth of it, as the reply shows. Absolute times work. */
    DURATION_MISREAD,
    /** An absolute termination time is refused unless it ends in Z. */
    ZONE_OFFSET_REFUSED,
    /** PullMessages does not keep a subscription alive. One that ends during a pull ends the pull with a fault. */
    RENEW_NEEDED,
    /** Renew gets HTTP 400 (XiongMai). */
    RENEW_REFUSED,
    /** Subscriptions share one address, and are told apart by a reference parameter that must come back (Axis). */
    SUBSCRIPTION_ID_AS_PARAMETER,
    /** The event service writes 01:01:16Z as 00:61:16Z. */
    ODD_TIMES,

    /** Stop gets HTTP 500, and the camera moves on (Cohu). A ContinuousMove at zero still stops it. */
    STOP_FAULTS,
    /** Stop is answered, and the camera moves on (Hiseeu). A ContinuousMove at zero still stops it. */
    STOP_IGNORED,
    /** A ContinuousMove lasts until it is stopped, whatever its Timeout (JM800S5). */
    TIMEOUT_IGNORED,
    /** A ContinuousMove with any Timeout gets a fault (Bosch). */
    TIMEOUT_REFUSED,
    /** A recording says nothing of the source that it is of, which ONVIF allows. */
    RECORDING_SOURCE_OPAQUE,
    /** FindEvents gets ter:ActionNotSupported, which leaves only a recording's outer bounds. */
    NO_EVENT_SEARCH,
    /** Each list of sources or profiles begins one channel further on than the last, much as go2rtc's do. */
    ORDER_CHANGES
}
