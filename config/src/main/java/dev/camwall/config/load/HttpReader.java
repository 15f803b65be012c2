package dev.camwall.config.load;

import dev.camwall.config.model.HttpConfig;
import dev.camwall.config.model.ListenAddress;
import dev.camwall.config.model.Secret;
import dev.camwall.config.yaml.Scalars;
import dev.camwall.config.yaml.Section;
import dev.camwall.config.yaml.Value;
import java.util.Optional;

/** Reads {@code http}. */
final class HttpReader {
    private HttpReader() {}

    static HttpConfig read(Value value) {
        Section http = value.section("listen: HOST:PORT");
        Optional<Secret> token = readToken(http);
        HttpConfig config = new HttpConfig(
                http.read("listen", listen -> listen.parse(ListenAddress::parse))
                        .orElse(null),
                token.orElse(null),
                http.read("tls", HttpReader::readTls).orElse(null),
                http.read("self_signed", Value::flag).orElse(false));
        http.refuseOtherKeys();
        if (config.selfSigned() && config.tls() != null) {
            throw http.get("self_signed")
                    .orElse(value)
                    .mistake("cannot stand beside 'tls', which names another certificate");
        }
        return config;
    }

    /** From {@code token} or {@code token_file}. */
    static Optional<Secret> readToken(Section keys) {
        keys.keepOneOf("token", "token_file");
        Optional<Secret> typed = keys.read("token", token -> checkToken(token.exactText(), token));
        Optional<Secret> stored = keys.read(
                "token_file", file -> checkToken(Scalars.secretFile(file).reveal(), file));
        return typed.or(() -> stored);
    }

    private static HttpConfig.Tls readTls(Value value) {
        Section keys = value.section("certificate: PATH, key: PATH");
        Optional<Value> certificate = keys.get("certificate");
        Optional<Value> key = keys.get("key");
        keys.refuseOtherKeys();
        if (certificate.isEmpty() || key.isEmpty()) {
            throw value.mistake("needs a 'certificate' and a 'key'");
        }
        return new HttpConfig.Tls(Scalars.pemFile(certificate.get()), Scalars.pemFile(key.get()));
    }

    private static Secret checkToken(String token, Value value) {
        if (token.isBlank()) {
            throw value.mistake("is empty; give a token or remove the key");
        }
        if (!token.equals(token.strip())) {
            throw value.mistake("starts or ends with a blank, which an HTTP header cannot carry");
        }
        return new Secret(token);
    }
}
