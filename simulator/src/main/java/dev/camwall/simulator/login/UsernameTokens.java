package dev.camwall.simulator.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Tag;
import dev.camwall.simulator.soap.XsdValue;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** The server's side of the UsernameToken Profile 1.1, with the nonce and time that ONVIF Core 5.9.5 demands. */
final class UsernameTokens {
    private static final String PROFILES = "http://docs.oasis-open.org/wss/2004/01/oasis-200401-wss-";
    private static final String PASSWORD_DIGEST = PROFILES + "username-token-profile-1.0#PasswordDigest";
    private static final String BASE64 = PROFILES + "soap-message-security-1.0#Base64Binary";

    private final RecentNonces used = new RecentNonces();

    Verdict judge(Tag token, List<User> users, TokenRules rules) {
        try {
            return new Verdict.Accepted(check(token, users, rules));
        } catch (SoapFault wrong) {
            return new Verdict.Refused(false, String.valueOf(wrong.getMessage()));
        }
    }

    private User check(Tag token, List<User> users, TokenRules rules) {
        String name = part(token, Ns.SECURITY, "Username").text();
        Tag password = part(token, Ns.SECURITY, "Password");
        Tag nonceTag = part(token, Ns.SECURITY, "Nonce");
        Tag created = part(token, Ns.SECURITY_UTILITY, "Created");
        require(token.children().get(0).is(Ns.SECURITY, "Username"), "Username must come first");
        password.requiredAttribute("Type").oneOf(PASSWORD_DIGEST);
        nonceTag.attribute("EncodingType").ifPresent(type -> type.oneOf(BASE64));
        byte[] nonce = decode(nonceTag.value());
        byte[] digest = decode(password.value());
        require(nonce.length > 0, "the nonce is empty");
        require(nonce.length <= rules.maxNonceBytes(), "the nonce is too long");
        require(created.text().length() <= rules.maxCreatedLength(), "the timestamp is too long");
        Optional<User> user = users.stream()
                .filter(known -> known.name().equals(name))
                .filter(known -> MessageDigest.isEqual(digest, digestOf(nonce, created.text(), known)))
                .findFirst();
        require(user.isPresent(), "wrong user or password");
        Duration off =
                Duration.between(rules.now(), created.value().asInstant()).abs();
        require(off.compareTo(rules.window()) <= 0, "the timestamp is off the device's clock");
        require(
                used.add(Digests.md5(HexFormat.of().formatHex(nonce))) || rules.allowsReplay(),
                "the nonce was used before");
        return user.get();
    }

    private static byte[] digestOf(byte[] nonce, String created, User user) {
        MessageDigest sha1 = Digests.hasher("SHA-1");
        sha1.update(nonce);
        return sha1.digest((created + user.password()).getBytes(UTF_8));
    }

    private static Tag part(Tag token, Ns namespace, String name) {
        return token.find(namespace, name)
                .orElseThrow(() -> wrong("the token lacks " + namespace.prefix() + ":" + name));
    }

    private static byte[] decode(XsdValue value) {
        try {
            return Base64.getDecoder().decode(value.text());
        } catch (IllegalArgumentException malformed) {
            throw wrong(value.name() + " is not Base64");
        }
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw wrong(otherwise);
        }
    }

    private static SoapFault wrong(String why) {
        return SoapFault.sender("NotAuthorized", why);
    }
}
