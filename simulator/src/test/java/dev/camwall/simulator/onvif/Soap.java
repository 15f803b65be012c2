package dev.camwall.simulator.onvif;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** A bare SOAP client. Its namespaces are spelled out here, under other prefixes than the server's. */
final class Soap {
    static final String WSS = "http://docs.oasis-open.org/wss/2004/01/oasis-200401-wss-";
    static final String TYPE = "Content-Type: application/soap+xml; charset=utf-8\r\n";
    private static final String NAMESPACES = """
            xmlns:s="http://www.w3.org/2003/05/soap-envelope" xmlns:t="http://www.onvif.org/ver10/schema"
            xmlns:dev="http://www.onvif.org/ver10/device/wsdl" xmlns:m="http://www.onvif.org/ver10/media/wsdl"
            xmlns:m2="http://www.onvif.org/ver20/media/wsdl" xmlns:p="http://www.onvif.org/ver20/ptz/wsdl"
            xmlns:e="http://www.onvif.org/ver10/events/wsdl" xmlns:n="http://docs.oasis-open.org/wsn/b-2"
            xmlns:a="http://www.w3.org/2005/08/addressing" xmlns:top="http://www.onvif.org/ver10/topics"
            """;

    record Reply(String head, String body) {
        int status() {
            return Integer.parseInt(head.substring(9, 12));
        }

        /** The elements of this local name, at any depth. */
        List<Element> elements(String name) {
            try {
                NodeList found = DocumentBuilderFactory.newDefaultNSInstance()
                        .newDocumentBuilder()
                        .parse(new InputSource(new StringReader(body)))
                        .getElementsByTagNameNS("*", name);
                return IntStream.range(0, found.getLength())
                        .mapToObj(index -> (Element) found.item(index))
                        .toList();
            } catch (IOException | SAXException | ParserConfigurationException malformed) {
                throw new AssertionError(head + body, malformed);
            }
        }

        List<String> texts(String name) {
            return elements(name).stream().map(Element::getTextContent).toList();
        }

        String text(String name) {
            return texts(name).stream().findFirst().orElseThrow(() -> new AssertionError("No " + name + " in " + body));
        }

        List<String> attributes(String name, String attribute) {
            return elements(name).stream()
                    .map(element -> element.getAttribute(attribute))
                    .toList();
        }

        /** The status, and a fault's most specific code. */
        String outcome() {
            List<String> codes = status() == 200 || body.isEmpty() ? List.of() : texts("Value");
            return status() + (codes.isEmpty() ? "" : " " + codes.get(codes.size() - 1));
        }

        String find(String regex) {
            Matcher found = Pattern.compile(regex).matcher(head);
            if (!found.find()) {
                throw new AssertionError("No " + regex + " in " + head);
            }
            return found.group(1);
        }
    }

    private Soap() {}

    static String envelope(String headers, String content) {
        return "<s:Envelope " + NAMESPACES + "><s:Header>" + headers + "</s:Header><s:Body>" + content
                + "</s:Body></s:Envelope>";
    }

    static Reply call(String url, String content) {
        return call(url, "", content);
    }

    static Reply call(String url, String headers, String content) {
        return post(url, TYPE, envelope(headers, content));
    }

    static Reply post(String url, String httpHeaders, String body) {
        return receive(send(url, httpHeaders, body));
    }

    /** The caller closes the socket, or has {@link #receive} do it. */
    static Socket send(String url, String httpHeaders, String body) {
        URI address = URI.create(url);
        try {
            Socket socket = new Socket(address.getHost(), address.getPort());
            socket.setSoTimeout(30_000);
            String request = "POST " + url.substring(url.indexOf("/onvif")) + " HTTP/1.1\r\nHost: camera\r\n"
                    + httpHeaders + "Connection: close\r\nContent-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n";
            socket.getOutputStream().write((request + body).getBytes(UTF_8));
            return socket;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static Reply receive(Socket socket) {
        try (socket) {
            String[] parts = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            if (parts.length < 2) {
                throw new IOException("The device hung up");
            }
            return new Reply(parts[0], parts[1]);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static String token(String user, String password) {
        return token(user, password, 16, Instant.now().toString());
    }

    static String token(String user, String password, int nonceBytes, String created) {
        byte[] nonce = new byte[nonceBytes];
        ThreadLocalRandom.current().nextBytes(nonce);
        MessageDigest sha1 = hasher("SHA-1");
        sha1.update(nonce);
        Base64.Encoder base64 = Base64.getEncoder();
        String digest = base64.encodeToString(sha1.digest((created + password).getBytes(UTF_8)));
        return token(user, digest, base64.encodeToString(nonce), created);
    }

    static String token(String user, String digest, String nonce, String created) {
        return "<Security s:mustUnderstand='1' xmlns='" + WSS + "wssecurity-secext-1.0.xsd'><UsernameToken><Username>"
                + user + "</Username><Password Type='" + WSS + "username-token-profile-1.0#PasswordDigest'>" + digest
                + "</Password><Nonce>" + nonce + "</Nonce><Created xmlns='" + WSS + "wssecurity-utility-1.0.xsd'>"
                + created + "</Created></UsernameToken></Security>";
    }

    static MessageDigest hasher(String algorithm) {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (GeneralSecurityException missing) {
            throw new AssertionError(missing);
        }
    }
}
